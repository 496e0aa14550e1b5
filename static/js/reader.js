import { say } from "./api.js";
import { fromTemplate, whenShown } from "./arrivals.js";
import { languageOf, roles, showPickers, voiceFor } from "./voices.js";

const HARMLESS_ERRORS = ["canceled", "interrupted", "not-allowed"];

function spokenText(message) {
  const prose = message.querySelector(".prose").cloneNode(true);
  for (const block of prose.querySelectorAll(".code-block")) block.remove();
  for (const lineBreak of prose.querySelectorAll("br")) lineBreak.replaceWith("\n");
  for (const math of prose.querySelectorAll("math")) {
    const symbols = [...math.querySelectorAll("mi, mn, mo, mtext")].map((each) => each.textContent);
    math.replaceWith(symbols.join(" ").normalize("NFKC"));
  }
  return prose.textContent;
}

/** Some voices fall silent part of the way through a long utterance. */
function sentencesOf(text) {
  const sentences = text.split(/(?<=[。！？\n])|(?<=[.!?])\s/);
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}

function roleOf(message) {
  const name = message.querySelector(".speaker").lastChild.textContent.trim();
  return roles().find(({ text }) => text === name)?.value;
}

/** Reads replies aloud as they finish, and on demand. */
export class Reader {
  #transcript = document.getElementById("transcript");
  #pickers = document.getElementById("role-voices");
  #isOn = false;
  #finished = new Set();
  // Each reply that is being read or waits its turn, with its last utterance.
  #reading = new Map();

  constructor() {
    document.addEventListener("replied", ({ detail }) => this.#onReplied(detail));
    speechSynthesis.addEventListener("voiceschanged", () => this.#isOn && showPickers(this.#pickers));
    whenShown(".message.assistant:not([data-status=running])", (message) => this.#addButton(message));
    // A starter, a retry or an edit sends a message without the composer.
    whenShown("[data-status=running]", () => this.stop());
  }

  set isOn(isOn) {
    this.#isOn = isOn;
    this.#transcript.classList.toggle("reads-aloud", isOn);
    if (isOn) showPickers(this.#pickers);
    else this.#pickers.replaceChildren();
    this.stop();
  }

  stop() {
    if (this.#reading.size) speechSynthesis.cancel();
    for (const id of this.#reading.keys()) this.#forget(id);
  }

  #onReplied({ id, role_id: roleId, status }) {
    const message = document.getElementById(id);
    const isNews = !this.#finished.has(id);
    this.#finished.add(id);
    // A tab in the background stays quiet, or two tabs would both read it.
    if (this.#isOn && message && isNews && status === "complete" && !document.hidden) this.#read(message, roleId);
  }

  #addButton(message) {
    if (message.querySelector(".read-aloud") || !message.querySelector(".prose > *")) return;
    const button = fromTemplate("read-aloud");
    button.ariaPressed = this.#reading.has(message.id);
    button.addEventListener("click", () => {
      const wasReading = this.#reading.has(message.id);
      this.stop();
      if (!wasReading) this.#read(message, roleOf(message));
    });
    message.querySelector(".notes").append(button);
  }

  #read(message, roleId) {
    const text = spokenText(message);
    const main = languageOf(text);
    const utterances = sentencesOf(text).map((sentence) => {
      // An English voice skips other scripts, while the others all read English.
      const voice = voiceFor(roleId, main.startsWith("en") ? languageOf(sentence) : main);
      return Object.assign(new SpeechSynthesisUtterance(sentence), voice);
    });
    const last = utterances.at(-1);
    if (!last) return;
    const end = () => this.#reading.get(message.id) === last && this.#forget(message.id);
    this.#reading.set(message.id, last);
    this.#showState(message.id);
    last.onend = end;
    for (const utterance of utterances) {
      utterance.onerror = ({ error }) => {
        if (!HARMLESS_ERRORS.includes(error)) say(this.#pickers.dataset.failed);
        if (utterance === last) end();
      };
      speechSynthesis.speak(utterance);
    }
  }

  #forget(id) {
    this.#reading.delete(id);
    this.#showState(id);
  }

  #showState(id) {
    document.getElementById(id)?.querySelector(".read-aloud")?.setAttribute("aria-pressed", this.#reading.has(id));
  }
}
