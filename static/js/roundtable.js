import { api, attempt } from "./api.js";

const RETRY_DELAY = 2000;
const SEPARATORS = /[\n,，、]/;

/** Keeps a table's seats, votes and outcome live, on its page and beside a chat. */
export class Board {
  #shown = {};
  #speaking = {};

  constructor(root, id, after, onEvent = () => {}) {
    Object.assign(this, { root, after, onEvent, path: `roundtables/${id}` });
    root.addEventListener("click", ({ target }) => target.dataset.act && this.#act(target.dataset));
    root.addEventListener("submit", (event) => "keywords" in event.target.dataset && this.#confirm(event));
    this.#connect();
  }

  close() {
    this.source.close();
  }

  #connect() {
    const source = (this.source = new EventSource(`/api/${this.path}/events?after=${this.after}&html=1`));
    source.onmessage = ({ data }) => this.#apply(JSON.parse(data));
    // A browser reconnects by itself, except after an error page.
    source.onerror = () => source.readyState === source.CLOSED && this.#retry();
  }

  async #retry() {
    const status = (await fetch(`/api/${this.path}`, { method: "HEAD" }).catch(() => null))?.status;
    if (status !== 401 && status !== 404) setTimeout(() => this.#connect(), RETRY_DELAY);
  }

  #apply(event) {
    if (event.type === "error") {
      this.close();
      return this.onEvent(event, {});
    }
    this.after = event.seq;
    if (event.type === "speaking") this.#speaking = event.seats;
    if (event.type === "state") {
      for (const [name, html] of Object.entries(event.html)) this.#redraw(name, html);
      if (event.roundtable.stage === "done") {
        this.#speaking = {};
        this.close();
      }
    }
    for (const seat of this.root.querySelectorAll("[data-seat]")) {
      seat.classList.toggle("is-speaking", seat.dataset.seat in this.#speaking);
    }
    this.onEvent(event, this.#speaking);
  }

  /** Only if it has changed, so that keywords being edited are left alone. */
  #redraw(name, html) {
    if (this.#shown[name] === html) return;
    const part = this.root.querySelector(`[data-${name}]`);
    const focused = part.contains(document.activeElement) && document.activeElement.id;
    part.innerHTML = this.#shown[name] = html;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  #act({ act, confirm: question }) {
    if (question && !confirm(question)) return;
    attempt(async () => {
      const result = await api("POST", `${this.path}/${act}`, {});
      if (act === "continue") location.assign(`/c/${result.id}`);
    });
  }

  #confirm(event) {
    event.preventDefault();
    const keywords = event.target.keywords.value.split(SEPARATORS).filter((keyword) => keyword.trim());
    attempt(() => api("POST", `${this.path}/confirm`, { keywords }));
  }
}
