// Ties the filters, the findings and the pictures to the address: #ROBOT-OR-FINDING?levels=…&rule=…&words=…&place=N.

const drawings = JSON.parse(document.getElementById("drawings").textContent);
const models = [...document.querySelectorAll(".model")].map((section, at) => ({
  section,
  row: document.querySelector(`#overview [data-robot="${section.id}"]`),
  drawing: drawings[at],
  canvas: section.querySelector("canvas"),
  items: [...section.querySelectorAll(".finding")],
  chosen: null,
  place: null,
}));
let target = { id: "", place: null };
let wasTyping = false;

function remember(isTyping = false) {
  const query = queryOf(readFilters());
  if (target.place !== null) query.set("place", target.place + 1);
  const address = `#${target.id}${String(query) && "?"}${query}`;
  if (address !== (location.hash || "#")) history[isTyping && wasTyping ? "replaceState" : "pushState"](null, "", address);
  wasTyping = isTyping;
}

function filter() {
  applyFilters(models);
  for (const model of models) model.picture?.redraw();
}

function choose(model, chosen, place = null) {
  if (model.chosen === chosen && model.place === place) return;
  Object.assign(model, { chosen, place });
  model.items.forEach((item, index) => {
    item.classList.toggle("chosen", index === chosen);
    item.querySelector("details").open = index === chosen;
    item.querySelectorAll(".places li").forEach((row, at) => row.classList.toggle("picked", index === chosen && at === place));
  });
  showChoice(model);
}

function showChoice({ picture, stage, drawing, chosen, place }) {
  const finding = drawing?.findings[chosen];
  stage?.show(finding?.places[place]?.motion ?? finding?.motion);
  picture?.refit();
}

// The finding stays where it is on the screen, although the one that was open above it closes.
function pick(model, chosen, place = null, held = model.items[chosen ?? model.chosen]) {
  const before = held?.getBoundingClientRect().top;
  choose(model, chosen, place);
  if (held) scrollBy(0, held.getBoundingClientRect().top - before);
  target = { id: (model.items[chosen] ?? model.section).id, place };
  remember();
}

function followAddress() {
  const [id, rest] = location.hash.slice(1).split(/\?(.*)/);
  const query = new URLSearchParams(rest);
  const hasMoved = id !== target.id;
  const element = id ? document.getElementById(id) : null;
  target = { id, place: query.has("place") ? Number(query.get("place")) - 1 : null };
  wasTyping = false;
  writeFilters(query);
  filter();
  for (const model of models) {
    const index = model.items.indexOf(element);
    choose(model, index < 0 ? null : index, index < 0 ? null : target.place);
    if (model.section.contains(element)) model.section.firstElementChild.open = true;
  }
  if (hasMoved) element?.scrollIntoView();
}

// A picture is made when it first scrolls into view, so that a report of many robots opens at once.
function showPicture(model) {
  const state = () => ({
    shown: model.items.flatMap((item, index) => (item.hidden ? [] : [{ index, level: item.dataset.level }])),
    chosen: model.chosen,
    place: model.place,
  });
  model.picture = new Picture(model.canvas, model.drawing, state, (index) => {
    pick(model, index, null, null);
    model.items[index]?.scrollIntoView({ block: "nearest" });
  });
  model.stage = new Stage(model.canvas.parentElement, model.picture);
  new ResizeObserver(() => model.picture.redraw()).observe(model.canvas);
  showChoice(model);
}

for (const model of models) {
  model.items.forEach((item, index) => {
    item.querySelector("summary").onclick = (event) => {
      event.preventDefault();
      if (getSelection().isCollapsed) pick(model, model.chosen === index ? null : index);
    };
    item.querySelectorAll(".places button").forEach((button, place) => {
      button.onclick = () => pick(model, index, model.chosen === index && model.place === place ? null : place);
    });
  });
  if (model.row) {
    model.row.querySelector("a").onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      target = { id: model.section.id, place: null };
      remember();
      model.section.firstElementChild.open = true;
      model.section.scrollIntoView();
    };
  }
  if (model.canvas) {
    const onView = (changes) => changes.some((change) => change.isIntersecting) && !model.picture && showPicture(model);
    new IntersectionObserver(onView, { rootMargin: "400px" }).observe(model.canvas);
  }
}

function drawForPrint() {
  for (const model of models.filter(({ canvas }) => canvas?.checkVisibility())) {
    if (!model.picture) showPicture(model);
    model.picture.draw();
  }
}

form.oninput = (event) => (filter(), remember(event.target.name === "words"));
form.onreset = (event) => (event.preventDefault(), writeFilters(new URLSearchParams()), filter(), remember());
form.onsubmit = (event) => event.preventDefault();
matchMedia("(prefers-color-scheme: dark)").onchange = filter;
addEventListener("popstate", followAddress);
addEventListener("beforeprint", drawForPrint);
document.body.classList.add("scripted");
const header = document.querySelector("header");
const fitHeader = () => document.documentElement.style.setProperty("--header", `${header.offsetHeight}px`);
new ResizeObserver(fitHeader).observe(header);
fitHeader();
followAddress();
