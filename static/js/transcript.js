// Applies events to the page. Applying one twice does no harm.

const NEAR_BOTTOM = 24;

export class Transcript {
  constructor(element, scroller) {
    Object.assign(this, { element, scroller });
    this.scrollToEnd();
    // The view keeps to the end as things grow, until the user scrolls up to read.
    let lastTop = scroller.scrollTop;
    scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = scroller;
      const isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM;
      if (isAtEnd || scrollTop < lastTop) this.isFollowing = isAtEnd;
      lastTop = scrollTop;
    });
    const observer = new ResizeObserver(() => this.isFollowing && this.scrollToEnd());
    observer.observe(element);
    observer.observe(scroller);
  }

  get isRunning() {
    return this.element.querySelector("[data-status=running]") !== null;
  }

  scrollToEnd() {
    this.isFollowing = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  apply(event) {
    if (event.html) this.#put(event.message.id, event.html);
    else this.#write(document.getElementById(event.message_id), event);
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
