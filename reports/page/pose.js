// Link frames, as three rows of four numbers: for joint positions, and for a recorded motion.

const rowsOf = (turn, shift) => turn.map((row, at) => [...row, shift[at]]);
const column = (frame, at) => [0, 1, 2].map((row) => frame[row][at]);
const composed = (a, b) =>
  [0, 1, 2].map((row) => [0, 1, 2, 3].map((at) => dot(a[row], column(b, at)) + (at === 3 ? a[row][3] : 0)));
const inverted = (frame) => [0, 1, 2].map((at) => [...column(frame, at), -dot(column(frame, at), column(frame, 3))]);

function frameOfPose([px, py, pz, w, x, y, z]) {
  const turn = [
    [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
    [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
    [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
  ];
  return rowsOf(turn, [px, py, pz]);
}

function jointMotion({ axis, anchor, slides }, position) {
  if (slides) return frameOfPose([...times(axis, position), 1, 0, 0, 0]);
  const turn = [Math.cos(position / 2), ...times(axis, Math.sin(position / 2))];
  return frameOfPose([...minus(anchor, placed(frameOfPose([0, 0, 0, ...turn]), anchor)), ...turn]);
}

// A link that `own` gives no frame for moves with its parent.
function carriedFrames(links, own) {
  const frames = [];
  links.forEach((link, at) => {
    const carried = at ? composed(frames[link.parent], composed(inverted(links[link.parent].frame), link.frame)) : link.frame;
    frames.push(own(link, carried) ?? carried);
  });
  return frames;
}

// `positions` maps a link's index to the position of its joint. Mimic joints follow.
function posedFrames(links, positions) {
  return carriedFrames(links, ({ joint }, carried) => {
    if (!joint || !positions.has(joint.leader)) return null;
    return composed(carried, jointMotion(joint, joint.gain * positions.get(joint.leader) + joint.offset));
  });
}

function recordedFrames(links, motion, step) {
  const poses = new Map(motion.links.map((key, at) => [key, motion.poses[step][at]]));
  return carriedFrames(links, ({ key }) => poses.has(key) ? frameOfPose(poses.get(key)) : null);
}
