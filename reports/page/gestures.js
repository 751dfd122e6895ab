// Turns the mouse, fingers and keys on a canvas into changes of a picture's view.

function listenTo(picture, onClick) {
  const { canvas } = picture;
  const pointers = new Map();
  let dragged = 0;
  const spread = () => Math.hypot(...minus(...[...pointers.values()].slice(0, 2)));
  canvas.onpointerdown = (event) => {
    dragged = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [step, before] = [minus([event.clientX, event.clientY], pointers.get(event.pointerId)), pointers.size > 1 && spread()];
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    dragged += Math.hypot(...step);
    if (before) {
      picture.zoomBy(spread() / before);
      picture.panBy(times(step, 1 / pointers.size));
    } else if (event.shiftKey || event.buttons & 6) picture.panBy(step);
    else picture.turnBy(times(step, 1 / 120));
  };
  canvas.oncontextmenu = (event) => dragged > 3 && event.preventDefault();
  canvas.onclick = (event) => dragged < 4 && onClick(event.offsetX, event.offsetY);
  canvas.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || factor || event.key === "0")) return;
    event.preventDefault();
    if (step && event.shiftKey) picture.panBy(times(step, 20));
    else if (step) picture.turnBy(times(step, 0.2));
    else if (factor) picture.zoomBy(factor);
    else picture.resetView();
  };
  canvas.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    picture.zoomBy(Math.exp(-event.deltaY / 400));
  };
}
