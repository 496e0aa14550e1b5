// Edits a guide's steps, on its page and in the admin, and keeps them as JSON in a hidden input.
const editor = document.querySelector(".steps-editor");
const store = editor.querySelector("input[type=hidden]");
const list = editor.querySelector("ol");
const blank = editor.querySelector("template").content.firstElementChild;

const inputsOf = (item) => [...item.querySelectorAll("[data-field]")];
const isBlank = (item) => inputsOf(item).every(({ value }) => !value.trim());

function append(step) {
  const item = list.appendChild(blank.cloneNode(true));
  for (const input of inputsOf(item)) {
    input.value = [step[input.dataset.field] ?? ""].flat().join("\n");
    if (input.value) input.closest("details")?.setAttribute("open", "");
  }
  return item;
}

function read(item) {
  const entry = ({ dataset, value }) => [dataset.field, "lines" in dataset ? value.split("\n") : value];
  return Object.fromEntries(inputsOf(item).map(entry));
}

function save() {
  const items = [...list.children];
  // A blank step in the middle is sent, so that an error's step number is the one on the page.
  const length = items.findLastIndex((item) => !isBlank(item)) + 1;
  store.value = JSON.stringify(items.slice(0, length).map(read));
}

function renumber() {
  for (const [index, item] of [...list.children].entries()) {
    const heading = item.querySelector("strong");
    heading.textContent = item.ariaLabel = heading.dataset.wording.replace("#", index + 1);
  }
  editor.querySelector("[data-edit=add]").disabled = list.children.length >= editor.dataset.limit;
}

// Moving the neighbour instead keeps the focus on the button that was pressed.
const edits = {
  add: () => inputsOf(append({}))[0].focus(),
  up: (item) => item.previousElementSibling && item.after(item.previousElementSibling),
  down: (item) => item.nextElementSibling && item.before(item.nextElementSibling),
  remove(item) {
    if (!isBlank(item) && !confirm(editor.dataset.confirm)) return;
    inputsOf(item.nextElementSibling ?? item.previousElementSibling ?? append({}))[0].focus();
    item.remove();
  },
};

editor.addEventListener("input", save);
editor.addEventListener("click", ({ target }) => {
  if (!target.dataset.edit) return;
  edits[target.dataset.edit](target.closest("li"));
  renumber();
  store.dispatchEvent(new Event("input", { bubbles: true }));
  document.activeElement.scrollIntoView({ block: "nearest" });
});

const steps = JSON.parse(store.value);
(steps.length ? steps : [{}]).forEach(append);
renumber();
