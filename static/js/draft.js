// Keeps what is being typed in this browser, for each conversation of whoever is signed in.

const PREFIX = "draft:";

export class Draft {
  #key = null;

  constructor(composer, conversation, isTemporary) {
    const box = composer.fields.content;
    Object.assign(this, { box, own: `${PREFIX}${box.form.dataset.user}:` });
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && !key.startsWith(this.own)) localStorage.removeItem(key);
    }
    if (isTemporary) return;
    this.#key = this.own + conversation;
    const kept = localStorage.getItem(this.#key);
    if (kept && !composer.text) composer.text = kept;
    box.addEventListener("input", () => this.#save());
  }

  /** A new chat has become a conversation. */
  moveTo(conversation) {
    if (!this.#key) return;
    this.discard();
    this.#key = this.own + conversation;
    this.#save();
  }

  discard() {
    localStorage.removeItem(this.#key);
  }

  #save() {
    this.discard();
    try {
      if (this.box.value) localStorage.setItem(this.#key, this.box.value);
    } catch {
      // The storage is full. The text is still in the box.
    }
  }
}
