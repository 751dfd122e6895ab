// Ties the filters, the lists of findings and the pictures together.

const form = document.getElementById("filters");
const drawings = JSON.parse(document.getElementById("drawings").textContent);
const models = [...document.querySelectorAll(".model")].map((section, at) => ({
  section,
  drawing: drawings[at],
  canvas: section.querySelector("canvas"),
  items: [...section.querySelectorAll(".finding")],
  chosen: null,
}));

function choose(model, chosen) {
  model.chosen = chosen;
  model.items.forEach((item, index) => {
    item.classList.toggle("chosen", index === chosen);
    item.querySelector("details").open = index === chosen;
  });
  model.picture?.redraw();
}

function filter() {
  const chosen = new FormData(form);
  const [levels, rule] = [chosen.getAll("level"), chosen.get("rule")];
  const words = chosen.get("words").toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => text.toLowerCase().includes(word));
  const isNarrowed = rule || ["error", "warning", "undecided"].some((level) => !levels.includes(level));
  for (const { section, items, picture } of models) {
    for (const item of items) {
      const fits = levels.includes(item.dataset.level) && (!rule || item.dataset.rule === rule);
      item.hidden = !(fits && matches(`${section.dataset.name} ${item.textContent}`));
    }
    section.hidden = items.every((item) => item.hidden) && Boolean(isNarrowed || !matches(section.dataset.name));
    picture?.redraw();
  }
  document.getElementById("nothing").hidden = models.some(({ section }) => !section.hidden);
}

// A picture is made when it first scrolls into view, so that a report of many robots opens at once.
function showPicture(model) {
  const state = () => ({
    shown: model.items.flatMap((item, index) => (item.hidden ? [] : [{ index, level: item.dataset.level }])),
    chosen: model.chosen,
  });
  model.picture = new Picture(model.canvas, model.drawing, state, (index) => {
    choose(model, index);
    model.items[index]?.scrollIntoView({ block: "nearest" });
  });
  new ResizeObserver(() => model.picture.redraw()).observe(model.canvas);
}

for (const model of models) {
  model.items.forEach((item, index) => {
    item.querySelector("summary").onclick = (event) => {
      event.preventDefault();
      if (getSelection().isCollapsed) choose(model, model.chosen === index ? null : index);
    };
  });
  if (model.canvas) {
    const onView = (changes) => changes.some((change) => change.isIntersecting) && !model.picture && showPicture(model);
    new IntersectionObserver(onView, { rootMargin: "400px" }).observe(model.canvas);
  }
}
form.oninput = filter;
form.onsubmit = (event) => event.preventDefault();
matchMedia("(prefers-color-scheme: dark)").onchange = filter;
filter();
