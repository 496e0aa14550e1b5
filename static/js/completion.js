// Completes `@role` and slash commands in the composer.

import { api } from "./api.js";

const form = document.getElementById("composer");
const field = form.content;
const list = Object.assign(document.createElement("ul"), { id: "completions", className: "completions", role: "listbox", hidden: true });
const INPUT_METHOD_KEY = 229;
let commands;
let active = 0;
let start = 0;

// A Chinese keyboard writes these signs in full width, and the server reads both forms.
const narrowed = (text) => text.replaceAll("＠", "@").replaceAll("／", "/");

const roles = (prefix) => [...form.elements.role.options].filter(({ value }) => value !== "auto").map(({ text, title }) => [prefix + text, title]);

async function choicesFor(before) {
  if (/^\/\w*$/.test(before)) {
    commands ??= await api("GET", "commands").catch(() => undefined);
    return [before, Object.entries(commands ?? {}).map(([name, purpose]) => [`/${name}`, purpose])];
  }
  if (before.startsWith("/role ")) return [before.slice("/role ".length), roles("")];
  const mention = before.match(/(?<![\w.])@[^\s@]*$/);
  return mention ? [mention[0], roles("@")] : ["", []];
}

async function offer() {
  const before = field.value.slice(0, field.selectionStart);
  const [typed, choices] = await choicesFor(narrowed(before));
  if (before !== field.value.slice(0, field.selectionStart)) return;
  start = before.length - typed.length;
  const fitting = choices.filter(([text]) => text.toLowerCase().startsWith(typed.toLowerCase()));
  // Enter sends what is already whole.
  const isWhole = fitting.some(([text]) => text.toLowerCase() === typed.toLowerCase());
  list.replaceChildren(...(isWhole ? [] : fitting.map(option)));
  select(0);
}

function option([text, purpose], place) {
  const item = Object.assign(document.createElement("li"), { id: `completion-${place}`, role: "option" });
  item.append(text, Object.assign(document.createElement("span"), { className: "muted", textContent: purpose }));
  return item;
}

function select(place) {
  const items = [...list.children];
  active = (place + items.length) % items.length;
  list.hidden = !items.length;
  items.forEach((item, each) => (item.ariaSelected = String(each === active)));
  items[active]?.scrollIntoView({ block: "nearest" });
  if (items.length) field.setAttribute("aria-activedescendant", items[active].id);
  else field.removeAttribute("aria-activedescendant");
}

function close() {
  list.replaceChildren();
  select(0);
}

function accept(item) {
  field.setRangeText(`${item.firstChild.data} `, start, field.selectionStart, "end");
  close();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

const KEYS = {
  ArrowDown: () => select(active + 1),
  ArrowUp: () => select(active - 1),
  Enter: () => accept(list.children[active]),
  Tab: () => accept(list.children[active]),
  Escape: close,
};

list.ariaLabel = document.getElementById("attach").dataset.suggestions;
form.append(list);
Object.entries({ "aria-autocomplete": "list", "aria-controls": list.id }).forEach((pair) => field.setAttribute(...pair));
field.addEventListener("input", offer);
field.addEventListener("blur", close);
list.addEventListener("mousedown", (event) => {
  event.preventDefault();
  if (event.target.closest("li")) accept(event.target.closest("li"));
});
form.addEventListener(
  "keydown",
  (event) => {
    if (list.hidden || !KEYS[event.key] || event.shiftKey || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    event.preventDefault();
    event.stopPropagation();
    KEYS[event.key]();
  },
  { capture: true },
);
