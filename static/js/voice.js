// Offers what this browser's speech APIs can do. Each is off until the user turns it on.

import { Dictation, Recognition } from "./dictation.js";
import { Reader } from "./reader.js";

function offer(name, feature) {
  const section = document.getElementById(name);
  const checkbox = section.querySelector("input");
  section.hidden = document.getElementById("open-voice").hidden = false;
  feature.isOn = checkbox.checked = localStorage.getItem(`voice.${name}`) === "true";
  checkbox.addEventListener("change", () => {
    feature.isOn = checkbox.checked;
    localStorage.setItem(`voice.${name}`, checkbox.checked);
  });
  document.getElementById("composer").addEventListener("submit", () => feature.stop());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && feature.stop());
  addEventListener("pagehide", () => feature.stop());
}

const reader = window.speechSynthesis && new Reader();
if (reader) offer("reading", reader);
if (Recognition) offer("dictation", new Dictation({ onStart: () => reader?.stop() }));
