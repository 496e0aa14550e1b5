import { api, attempt, say } from "./api.js";
import { Camera } from "./camera.js";

/** The steps and the camera, on the task's page and beside a chat. */
export class Task {
  #shown = null;
  #refreshes = 0;

  constructor(root) {
    this.id = root.dataset.session;
    this.url = root.dataset.url;
    this.steps = root.querySelector("[data-steps]");
    this.seen = root.querySelector("[data-seen]");
    this.words = root.querySelector(".looking").dataset;
    this.switch = root.querySelector("[data-camera]");
    this.camera = new Camera(root.querySelector("video"), (image) => this.#sendFrame(image));
    this.steps.addEventListener("click", ({ target }) => this.#move(target.closest("[data-to]")));
    this.switch.addEventListener("click", () => this.useCamera(!this.camera.isOn));
    root.querySelector("[type=file]").addEventListener("change", ({ target }) => this.#sendPhoto(target));
  }

  async refresh() {
    const turn = ++this.#refreshes;
    const response = await fetch(this.url);
    const html = response.ok && !response.redirected && (await response.text());
    if (!html || html === this.#shown || turn !== this.#refreshes) return;
    const focused = this.steps.contains(document.activeElement) && document.activeElement.id;
    const step = () => this.steps.querySelector("[aria-current] button")?.id;
    const before = step();
    this.steps.innerHTML = this.#shown = html;
    if (step() !== before) this.steps.dispatchEvent(new Event("moved"));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    this.steps.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  async useCamera(isWanted) {
    if (isWanted) await this.camera.start().catch(() => say(this.words.noCamera));
    else this.camera.stop();
    this.switch.ariaPressed = String(this.camera.isOn);
  }

  #move(button) {
    if (!button) return;
    // Counted from the step on the screen, so a second click or a moving camera skips nothing.
    const move = { to: Number(button.dataset.to), by: Number(button.dataset.by ?? 0) };
    attempt(async () => {
      await api("POST", `state/sessions/${this.id}/move`, move);
      await this.refresh();
    });
  }

  async #sendFrame(image) {
    const state = await this.#observe({ session_id: this.id, image });
    if (!state || state.is_finished || state.error?.error_type === "IMAGES_NOT_SUPPORTED") this.useCamera(false);
  }

  async #sendPhoto(input) {
    const form = new FormData();
    form.set("session_id", this.id);
    form.set("image", input.files[0]);
    input.value = "";
    if ((await this.#observe(form))?.effect === "dropped") this.seen.textContent = this.words.dropped;
  }

  async #observe(body) {
    let state;
    if (!this.camera.isOn || !this.seen.textContent) this.seen.textContent = this.words.busy;
    // By then the server has asked for the built-in vision model, if it needs it.
    setTimeout(() => document.body.dispatchEvent(new Event("model-wanted")), 1000);
    await attempt(async () => {
      state = await api("POST", "state/process", body);
      await this.refresh();
    });
    this.seen.textContent = state?.error?.error_message ?? state?.observation ?? "";
    return state;
  }
}
