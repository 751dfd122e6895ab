// Shows the findings that the filters allow, marks the words that were searched for, and counts what is shown.

const form = document.getElementById("filters");
const boxes = [...form.querySelectorAll("[name=level]")];
const DEFAULT_LEVELS = boxes.filter((box) => box.defaultChecked).map((box) => box.value);

function readFilters() {
  const levels = boxes.filter((box) => box.checked).map((box) => box.value);
  return { levels, rule: form.elements.rule.value, words: form.elements.words.value };
}

function queryOf({ levels, rule, words }) {
  const query = new URLSearchParams();
  if (String(levels) !== String(DEFAULT_LEVELS)) query.set("levels", levels.join(" "));
  if (rule) query.set("rule", rule);
  if (words) query.set("words", words);
  return query;
}

function writeFilters(query) {
  const levels = query.get("levels")?.split(" ") ?? DEFAULT_LEVELS;
  for (const box of boxes) box.checked = levels.includes(box.value);
  form.elements.rule.value = query.get("rule") ?? "";
  form.elements.words.value = query.get("words") ?? "";
}

function markWords(element, words) {
  for (const mark of element.querySelectorAll("mark")) mark.replaceWith(mark.textContent);
  element.normalize();
  if (!words.length) return;
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  const [walker, nodes] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) if (pattern.test(walker.currentNode.data)) nodes.push(walker.currentNode);
  const marked = (textContent) => Object.assign(document.createElement("mark"), { textContent });
  for (const node of nodes) node.replaceWith(...node.data.split(pattern).map((piece, at) => (at % 2 ? marked(piece) : piece)));
}

function writeCounts(holder, items, hideZero) {
  for (const chip of holder?.querySelectorAll("[data-count]") ?? []) {
    const level = chip.dataset.count;
    const number = items.filter((item) => item.dataset.level === level).length;
    const plural = number !== 1 && level !== "undecided" && level !== "waived";
    chip.textContent = `${number.toLocaleString("en")} ${level}${plural ? "s" : ""}`;
    chip.hidden = hideZero && !number;
  }
}

// The words are searched for in what is shown: the robot's name, the finding's summary, and its places.
function matchWords(name, item, words) {
  const [head, message] = [item.querySelector(".head"), item.querySelector(".message")];
  const own = `${name} ${head.textContent} ${message.textContent}`.toLowerCase();
  const rest = words.filter((word) => !own.includes(word));
  let isMatch = !rest.length;
  for (const place of item.querySelectorAll(".places li")) {
    const isMatched = rest.length > 0 && rest.every((word) => place.textContent.toLowerCase().includes(word));
    place.classList.toggle("matched", isMatched);
    isMatch ||= isMatched;
  }
  for (const part of [head, message, item.querySelector(".places")]) markWords(part, isMatch ? words : []);
  return isMatch;
}

function applyFilters(models) {
  const { levels, rule, words: typed } = readFilters();
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const isNarrowed = Boolean(rule) || DEFAULT_LEVELS.some((level) => !levels.includes(level));
  const allMatching = [];
  for (const { section, row, items } of models) {
    const title = section.querySelector(".name");
    const name = title.textContent.toLowerCase();
    const matching = items.filter((item) => matchWords(name, item, words) && (!rule || item.dataset.rule === rule));
    const shown = new Set(matching.filter((item) => levels.includes(item.dataset.level)));
    for (const item of items) item.hidden = !shown.has(item);
    section.hidden = !shown.size && (isNarrowed || !words.every((word) => name.includes(word)));
    if (shown.size) section.firstElementChild.open = true;
    if (row) row.hidden = section.hidden;
    markWords(title, words);
    for (const holder of [section.querySelector("h2"), row]) writeCounts(holder, [...shown], true);
    allMatching.push(...matching);
  }
  writeCounts(form, allMatching, false);
  const clean = document.getElementById("clean");
  if (clean) {
    const number = clean.querySelectorAll("li:not([hidden])").length;
    clean.firstElementChild.textContent = `${number} clean model${number === 1 ? "" : "s"}`;
    clean.hidden = !number;
  }
  const isEmpty = models.every(({ section }) => section.hidden);
  document.getElementById("nothing").hidden = !isEmpty;
  document.getElementById("overview")?.toggleAttribute("hidden", isEmpty);
}
