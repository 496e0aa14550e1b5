/** Adds a delta, or some reasoning, to a reply that is being written. */
export function write(message, event) {
  const prose = message.querySelector(".prose");
  if (event.type === "delta") {
    if (!prose.firstChild) prose.innerHTML = '<div class="open-block"></div>';
    prose.lastElementChild.insertAdjacentHTML("beforebegin", event.closed_html);
    prose.lastElementChild.innerHTML = event.open_html;
    return;
  }
  const reasoning = message.querySelector(".reasoning");
  reasoning.hidden = false;
  reasoning.lastElementChild.append(event.type === "retract" ? prose.innerText : event.text);
  if (event.type === "retract") prose.replaceChildren();
}
