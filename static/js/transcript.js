// Applies events to the page. Applying one twice does no harm.

const NEAR_BOTTOM = 80;

export class Transcript {
  constructor(element, scroller) {
    Object.assign(this, { element, scroller });
    this.scrollToEnd();
  }

  get isRunning() {
    return this.element.querySelector("[data-status=running]") !== null;
  }

  scrollToEnd() {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  apply(event) {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM;
    if (event.html) this.#put(event.message.id, event.html);
    else this.#write(document.getElementById(event.message_id), event);
    if (wasAtEnd) this.scrollToEnd();
  }

  #put(id, html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    const fresh = template.content.firstElementChild;
    const old = document.getElementById(id);
    for (const { className } of old?.querySelectorAll("details[open]") ?? []) {
      fresh.getElementsByClassName(className)[0]?.toggleAttribute("open", true);
    }
    fresh.ariaBusy = fresh.dataset.status === "running";
    if (old) old.replaceWith(fresh);
    else this.element.append(fresh);
  }

  #write(message, event) {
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
}
