// Gives each code block its language's name and a copy button.

import { fromTemplate, whenShown } from "./arrivals.js";
import { copy } from "./clipboard.js";

const OUTCOME_SHOWN = 2000;

/** A long block is in several pieces while it is being written. */
function codeOf(block) {
  const next = block.parentElement.nextElementSibling?.querySelector(".continues > .code-block");
  return block.querySelector("pre").textContent + (next ? codeOf(next) : "");
}

whenShown(".code-block code", (code) => {
  const block = code.closest(".code-block");
  const bar = block.querySelector(".code-bar") ?? addBar(block);
  bar.firstElementChild.textContent = code.className.replace("language-", "");
});

function addBar(block) {
  const bar = fromTemplate("code-bar");
  const button = bar.querySelector("button");
  const label = button.textContent;
  button.addEventListener("click", async () => {
    // Pasted into a terminal, a last line break would run the command.
    const isCopied = await copy(codeOf(block).replace(/\n$/, ""));
    button.textContent = isCopied ? button.dataset.copied : button.dataset.failed;
    setTimeout(() => (button.textContent = label), OUTCOME_SHOWN);
  });
  block.prepend(bar);
  return bar;
}
