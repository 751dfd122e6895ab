// Draws a robot with a depth buffer of its own, so that the report also works where there is no WebGL.

const PIN_RADIUS = 11;
const ROLE_COLOURS = { fault: "--error", expected: "--clean", context: "--undecided" };

// The vertices that reach farthest in 26 directions. They stand for the part when the view is fitted.
function outlineOf(vertices) {
  const directions = Array.from({ length: 27 }, (_, at) => [1, 3, 9].map((step) => (Math.floor(at / step) % 3) - 1));
  return directions.map(([x, y, z]) => {
    const reach = (at) => x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
    let best = 0;
    for (let at = 3; at < vertices.length; at += 3) if (reach(at) > reach(best)) best = at;
    return [...vertices.subarray(best, best + 3)];
  });
}

function unpacked(part) {
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;
  const steps = new Uint16Array(bytes(part.vertices));
  const vertices = Float64Array.from(steps, (count, at) => part.low[at % 3] + count * part.step);
  return { ...part, vertices, outline: outlineOf(vertices), faces: new (part.wide ? Uint32Array : Uint16Array)(bytes(part.faces)) };
}

function boundsOf(points) {
  const low = [Infinity, Infinity, Infinity];
  const high = times(low, -1);
  for (const point of points) {
    point.forEach((value, axis) => {
      low[axis] = Math.min(low[axis], value);
      high[axis] = Math.max(high[axis], value);
    });
  }
  return { low, high, middle: times(add(low, high), 0.5) };
}

function pointsOf(part, frame) {
  const count = part.vertices.length / 3;
  return Array.from({ length: count }, (_, at) => placed(frame, part.vertices.subarray(3 * at, 3 * at + 3)));
}

class Picture {
  // `state()` gives the shown findings, each with its `index` and `level`, the index of the chosen one, and that of its
  // picked place.
  constructor(canvas, drawing, state, onPick) {
    Object.assign(this, { canvas, drawing, state, pins: [], reach: [], parts: drawing.parts.map(unpacked) });
    this.pose(null);
    this.restPoints = this.points;
    this.resetView();
    listenTo(this, (x, y) => {
      const hit = this.pins.find((pin) => Math.hypot(pin.x - x, pin.y - y) <= PIN_RADIUS + 2);
      onPick(hit ? hit.index : null);
    });
  }

  // Without frames, the joints are at zero. A finding's marks belong to that pose, so another pose brings its own.
  pose(frames, marks = [], caption = "") {
    this.frames = frames ?? this.drawing.links.map((link) => link.frame);
    Object.assign(this, { poseMarks: frames && marks, caption });
    this.origins = this.frames.map((frame) => placed(frame, [0, 0, 0]));
    this.bounds = this.origins.map(() => []);
    for (const part of this.parts) this.bounds[part.link].push(...part.outline.map((at) => placed(this.frameOf(part), at)));
    this.middles = this.bounds.map((own, link) => (own.length ? boundsOf(own).middle : this.origins[link]));
    this.points = this.parts.length ? this.bounds.flat() : this.origins;
    this.redraw();
  }

  frameOf(part) {
    return this.frames[part.link];
  }

  resetView() {
    Object.assign(this, { yaw: 0.7, pitch: 0.4 });
    this.refit();
  }

  refit() {
    Object.assign(this, { zoom: 1, pan: [0, 0, 0] });
    this.redraw();
  }

  turnBy([across, down]) {
    this.yaw -= across;
    this.pitch = Math.max(-1.57, Math.min(1.57, this.pitch + down));
    this.redraw();
  }

  panBy([across, down]) {
    this.pan = add(this.pan, [across, down, 0]);
    this.redraw();
  }

  zoomBy(factor) {
    const zoom = Math.max(0.2, Math.min(40, this.zoom * factor));
    Object.assign(this, { zoom, pan: times(this.pan, zoom / this.zoom) });
    this.redraw();
  }

  redraw() {
    this.pending ||= requestAnimationFrame(() => {
      this.pending = 0;
      if (this.canvas.clientWidth) this.draw();
    });
  }

  colour(name) {
    return getComputedStyle(this.canvas).getPropertyValue(name).trim();
  }

  anchor([kind, link]) {
    return kind === "joint" || kind === "motor" ? this.origins[link] : this.middles[link];
  }

  // Fits the points into that share of the canvas. Zooming closes in on `focus`.
  aim(points, share, focus) {
    const [sy, cy, sp, cp] = [Math.sin(this.yaw), Math.cos(this.yaw), Math.sin(this.pitch), Math.cos(this.pitch)];
    const axes = [[-sy, cy, 0], [sp * cy, sp * sy, -cp], [cp * cy, cp * sy, sp]];
    const turned = (point) => axes.map((axis) => dot(axis, point));
    const [{ low, high, middle }, whole] = [points, this.restPoints].map((each) => boundsOf(each.map(turned)));
    const least = 0.15 * Math.hypot(...minus(whole.high, whole.low));
    const scale = (share * this.zoom * this.size) / (Math.max(high[0] - low[0], high[1] - low[1], least) || 1);
    const pull = focus ? Math.max(0, 1 - 1 / this.zoom) : 0;
    const centre = add(middle, times(minus(turned(focus ?? [0, 0, 0]), middle), pull));
    this.axes = axes;
    this.project = (point) => turned(point).map((value, at) => (value - centre[at]) * scale + this.size / 2 + this.pan[at]);
  }

  // The kinds and links of a finding's places, or of one of them.
  spotsOf(index, place = null) {
    const places = this.drawing.findings[index]?.places ?? [];
    return (places[place] ? [places[place]] : places).flatMap(({ kind, links }) => links.map((link) => [kind, link]));
  }

  draw() {
    const { canvas, drawing } = this;
    const { shown, chosen, place } = this.state();
    const finding = shown.find(({ index }) => index === chosen);
    const [places, picked] = [this.spotsOf(finding?.index, place), drawing.findings[finding?.index]?.places[place]];
    const marks = this.poseMarks ?? picked?.draw ?? drawing.findings[finding?.index]?.marks ?? [];
    const ghosts = marks.filter((mark) => mark.type === "ghost").flatMap((mark) => this.ghostParts(mark));
    this.size = canvas.clientWidth;
    const outlines = ghosts.flatMap(([part, frame]) => part.outline.map((point) => placed(frame, point)));
    const more = this.caption ? this.reach : [...marks.flatMap(linesOf).flat(), ...outlines];
    const isFramed = picked && places.length && !this.caption;
    const robot = isFramed ? places.flatMap(([, link]) => [this.origins[link], ...this.bounds[link]]) : this.restPoints;
    const fitted = [...robot, ...(isFramed || this.caption ? [] : this.points), ...more];
    this.aim(fitted, isFramed ? 0.55 : this.caption ? 0.65 : 0.8, places.length && !this.caption ? this.anchor(places[0]) : null);
    canvas.width = canvas.height = 2 * this.size; // twice over, which smooths the edges
    const context = canvas.getContext("2d");
    const image = context.createImageData(canvas.width, canvas.height);
    const tone = finding && this.channels(`--${finding.level}`);
    const marked = new Set(places.map(([, link]) => link));
    const depths = new Float32Array(canvas.width ** 2).fill(-Infinity);
    for (const part of this.parts) {
      // Muted, so that a red robot is not taken for a faulty one.
      const own = part.colour.map((value) => 255 * (0.42 + (finding ? 0.12 : 0.36) * value + (finding ? 0.24 : 0.06)));
      const colour = marked.has(part.link) ? own.map((value, at) => 0.45 * value + 0.65 * tone[at]) : own;
      this.fill(image, depths, part, this.frameOf(part), [...colour, 255]);
    }
    for (const [part, frame] of ghosts) this.fill(image, depths, part, frame, [...this.channels("--error"), 110]);
    context.putImageData(image, 0, 0);
    context.scale(2, 2);
    Object.assign(context, { lineJoin: "round", lineCap: "round", font: "600 12px system-ui, sans-serif" });
    if (!this.parts.length) this.drawSkeleton(context);
    this.drawAxes(context);
    this.labels = [];
    for (const mark of marks) this.drawMark(context, mark);
    if (isFramed) this.drawLabel(context, picked.name, this.project(this.anchor(places[0])), this.colour("--ink"));
    if (this.caption) this.drawLabel(context, this.caption, [this.size, 18], this.colour("--ink"));
    this.drawPins(context, shown, finding, place);
  }

  channels(name) {
    return [1, 3, 5].map((at) => parseInt(this.colour(name).slice(at, at + 2), 16));
  }

  ghostParts(mark) {
    const frames = new Map(Object.entries(mark.links));
    const pairs = this.parts.map((part) => [part, frames.get(this.drawing.links[part.link].key)]);
    return pairs.filter(([, frame]) => frame);
  }

  fill({ data, width }, depths, part, frame, [red, green, blue, alpha]) {
    const lead = alpha < 255 ? 4 : 0.01; // a ghost shows only where it is clear of the robot
    const points = pointsOf(part, frame).map((point) => times(this.project(point), 2));
    for (let face = 0; face < part.faces.length; face += 3) {
      const [a, b, c] = [points[part.faces[face]], points[part.faces[face + 1]], points[part.faces[face + 2]]];
      const normal = cross(minus(b, a), minus(c, a));
      if (!normal[2]) continue;
      const light = 0.55 + 0.55 * Math.max(0, Math.sign(normal[2]) * dot(unit(normal), [-0.4, -0.6, 0.69]));
      const top = Math.max(0, Math.ceil(Math.min(a[1], b[1], c[1])));
      const bottom = Math.min(width - 1, Math.max(a[1], b[1], c[1]));
      const left = Math.max(0, Math.ceil(Math.min(a[0], b[0], c[0])));
      const right = Math.min(width - 1, Math.max(a[0], b[0], c[0]));
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) {
          const towardsB = ((x - a[0]) * (c[1] - a[1]) - (y - a[1]) * (c[0] - a[0])) / normal[2];
          const towardsC = ((y - a[1]) * (b[0] - a[0]) - (x - a[0]) * (b[1] - a[1])) / normal[2];
          if (towardsB < -1e-6 || towardsC < -1e-6 || towardsB + towardsC > 1 + 1e-6) continue;
          const depth = a[2] + towardsB * (b[2] - a[2]) + towardsC * (c[2] - a[2]);
          const pixel = y * width + x;
          if (depth <= depths[pixel] + lead) continue;
          depths[pixel] = depth;
          data[4 * pixel] = red * light;
          data[4 * pixel + 1] = green * light;
          data[4 * pixel + 2] = blue * light;
          data[4 * pixel + 3] = alpha;
        }
      }
    }
  }

  stroke(context, points, colour, width) {
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.beginPath();
    for (const [x, y] of [points[0], ...points]) context.lineTo(x, y);
    context.stroke();
  }

  dot(context, [x, y], radius, colour) {
    Object.assign(context, { fillStyle: colour, strokeStyle: this.colour("--card"), lineWidth: 1.5 });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }

  drawSkeleton(context) {
    this.drawing.links.forEach(({ parent }, link) => {
      const ends = [this.origins[parent], this.origins[link]].map(this.project);
      this.stroke(context, ends, this.colour("--soft"), 2);
      this.dot(context, ends[1], 3, this.colour("--soft"));
    });
  }

  drawAxes(context) {
    const from = [34, this.size - 34];
    Object.assign(context, { textAlign: "center", textBaseline: "middle", fillStyle: this.colour("--soft") });
    [..."xyz"].forEach((name, axis) => {
      const at = (length) => from.map((value, side) => value + length * this.axes[side][axis]);
      this.stroke(context, [from, at(18)], this.colour("--soft"), 1.5);
      context.fillText(name, ...at(26));
    });
  }

  drawMark(context, mark) {
    const colour = this.colour(ROLE_COLOURS[mark.role] ?? "--error");
    const lines = linesOf(mark).map((line) => line.map(this.project));
    if (!lines.length) return;
    const end = lines[0].at(-1);
    if (mark.type === "point") this.dot(context, end, 5, colour);
    if (mark.type === "arrow") {
      const heading = Math.atan2(end[1] - lines[0][0][1], end[0] - lines[0][0][0]);
      const barb = (turn) => [end[0] - 9 * Math.cos(heading + turn), end[1] - 9 * Math.sin(heading + turn)];
      lines.push([barb(0.45), end, barb(-0.45)]);
    }
    for (const line of lines) if (line.length > 1) this.stroke(context, line, colour, 2);
    if (mark.label) this.drawLabel(context, mark.label, end, colour);
  }

  drawLabel(context, text, [x, y], colour) {
    const width = context.measureText(text).width;
    const box = { x: Math.max(4, Math.min(x + 9, this.size - width - 4)), y: Math.max(10, y), width };
    const overlaps = (other) => Math.abs(other.y - box.y) < 14 && other.x < box.x + width && box.x < other.x + other.width;
    while (this.labels.some(overlaps)) box.y += 5;
    this.labels.push(box);
    Object.assign(context, { textAlign: "left", fillStyle: colour, strokeStyle: this.colour("--stage"), lineWidth: 4 });
    context.strokeText(text, box.x, box.y);
    context.fillText(text, box.x, box.y);
  }

  // A pin stands off its place, on a spiral, at the first spot that no other pin or label has taken.
  drawPins(context, shown, finding, place) {
    this.pins = [];
    const isTaken = (x, y) =>
      Math.min(x, y, this.size - x, this.size - y) < PIN_RADIUS ||
      this.pins.some((pin) => Math.hypot(pin.x - x, pin.y - y) < 2 * PIN_RADIUS + 3) ||
      this.labels.some((box) => Math.abs(box.y - y) < 20 && x > box.x - 14 && x < box.x + box.width + 14);
    for (const { index, level } of finding ? [finding] : shown.slice(0, 200)) {
      const spots = this.spotsOf(index, finding ? place : null).map((spot) => this.project(this.anchor(spot)));
      const colour = this.colour(`--${level}`);
      for (const spot of finding ? spots : spots.slice(0, 1)) this.dot(context, spot, 3, colour);
      const from = spots[0] ?? [24, 24]; // one about the whole model stands in the corner
      let [x, y] = from;
      for (let step = spots.length ? 1 : 0; step < 400 && (step === 1 || isTaken(x, y)); step++) {
        const [reach, angle] = [30 + 1.2 * step, -2.9 + 0.7 * step];
        [x, y] = [from[0] + reach * Math.cos(angle), from[1] + reach * Math.sin(angle)];
      }
      if (spots.length) this.stroke(context, [from, [x, y]], colour, 1.5);
      this.pins.push({ x, y, index, colour });
    }
    for (const { x, y, index, colour } of this.pins) {
      this.dot(context, [x, y], PIN_RADIUS, colour);
      Object.assign(context, { fillStyle: this.colour("--card"), textAlign: "center" });
      context.fillText(index + 1, x, y + 1);
    }
  }
}
