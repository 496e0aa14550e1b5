// The buttons under a message. They only ask the server: its events change the page.

import { copy } from "./clipboard.js";
import { submitOnEnter } from "./composer.js";

const COPIED_FOR = 1500;

async function copySource(button) {
  const icon = button.querySelector("use");
  if (!(await copy(button.dataset.source))) return;
  icon.setAttribute("href", "#icon-check");
  setTimeout(() => icon.setAttribute("href", "#action-copy"), COPIED_FOR);
}

function edit(message, button, ask) {
  const form = document.getElementById("editor").content.firstElementChild.cloneNode(true);
  const { content } = form.elements;
  content.value = message.querySelector("[data-source]").dataset.source;
  submitOnEnter(content);
  form.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && form.reset());
  form.addEventListener("reset", () => {
    form.remove();
    button.focus();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy || !content.value.trim()) return;
    form.ariaBusy = "true";
    const wasSent = await ask(message.id, "edit", { content: content.value });
    if (wasSent) document.getElementById("composer").elements.content.focus();
    else form.ariaBusy = null;
  });
  message.append(form);
  content.focus();
}

/** `ask(id, action, body)` sends a request about a message, and returns whether it worked. */
export function bindMessageActions(ask) {
  let awaitingRole;
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const { show, regenerateAs } = button.dataset;
    const message = button.closest(".message");
    if (show) ask(show, "show");
    else if (regenerateAs) ask(awaitingRole, "regenerate", { role_id: regenerateAs });
    else if (!button.closest(".message-actions")) return;
    else if (button.name === "copy") copySource(button);
    else if (button.name === "edit") edit(message, button, ask);
    else if (button.name === "regenerate") ask(message.id, "regenerate", {});
    else if (button.name === "other-role") awaitingRole = message.id;
  });
}
