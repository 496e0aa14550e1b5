// Safari ends a composition before it reports the Enter that ended it, with this key code.
const INPUT_METHOD_KEY = 229;

/** Enter submits the box's form, unless it ends a composition or Shift is held. */
export function submitOnEnter(box) {
  box.addEventListener("keydown", (event) => {
    const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (event.key !== "Enter" || event.shiftKey || isComposing || event.defaultPrevented) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
}

export class Composer {
  constructor(form, { onSend, onStop, onPick }) {
    this.fields = form.elements;
    const { content, stop, role } = this.fields;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.text.trim() && !this.fields.send.hidden) onSend(this.text);
    });
    submitOnEnter(content);
    content.addEventListener("input", () => this.#fit());
    stop?.addEventListener("click", onStop);
    role?.addEventListener("change", () => onPick(role.value));
  }

  get text() {
    return this.fields.content.value;
  }

  set text(value) {
    this.fields.content.value = value;
    this.fields.content.focus();
    this.fields.content.dispatchEvent(new Event("input", { bubbles: true }));
  }

  set isBusy(isBusy) {
    const { send, stop, role, content } = this.fields;
    if ([send, stop].includes(document.activeElement)) content.focus();
    send.hidden = role.disabled = isBusy;
    stop.hidden = !isBusy;
  }

  get role() {
    return this.fields.role.value;
  }

  showRole(id, name) {
    const { role } = this.fields;
    if (![...role.options].some(({ value }) => value === id)) role.add(new Option(name, id));
    role.value = id;
  }

  #fit() {
    const { content } = this.fields;
    content.style.height = "auto";
    content.style.height = `${content.scrollHeight}px`;
  }
}
