import { say } from "./api.js";
import { userLanguage } from "./voices.js";

export const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

const HARMLESS_ERRORS = ["aborted", "no-speech"];
// Chinese and Japanese have no spaces between words.
const ENDS_UNSPACED = /(^|[\s\u3000-\u9fff\uff00-\uffef])$/;

const join = (before, words) => before + (ENDS_UNSPACED.test(before) ? "" : " ") + words.trim();

/** Writes what the user says at the end of the composer. It never sends. */
export class Dictation {
  #button = document.getElementById("dictate");
  #field = document.getElementById("composer").elements.content;
  #recognition = null;

  constructor({ onStart }) {
    this.#button.addEventListener("click", () => {
      // Unlike aborting, this still delivers the last words.
      if (this.#recognition) return this.#recognition.stop();
      onStart();
      this.#start();
    });
    // The next result would overwrite what is typed.
    this.#field.addEventListener("beforeinput", () => this.stop());
  }

  set isOn(isOn) {
    this.#button.hidden = !isOn;
    this.stop();
  }

  stop() {
    if (!this.#recognition) return;
    this.#recognition.onresult = this.#recognition.onend = null;
    this.#recognition.abort();
    this.#recognition = null;
    this.#button.ariaPressed = false;
  }

  #start() {
    const typed = this.#field.value;
    const { refused, failed } = this.#button.dataset;
    this.#recognition = Object.assign(new Recognition(), {
      lang: userLanguage(),
      continuous: true,
      interimResults: true,
      onresult: ({ results }) => {
        this.#field.value = Array.from(results, (result) => result[0].transcript).reduce(join, typed);
        this.#field.dispatchEvent(new Event("input", { bubbles: true }));
      },
      onerror: ({ error }) => HARMLESS_ERRORS.includes(error) || say(error === "not-allowed" ? refused : failed),
      onend: () => this.stop(),
    });
    this.#recognition.start();
    this.#button.ariaPressed = true;
    this.#field.focus();
  }
}
