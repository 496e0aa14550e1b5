// Applies events to the page. Applying one twice does no harm.

import { write } from "./growing.js";

const NEAR_BOTTOM = 24;

/** Replaces the old element, or else adds to the parent. What the user opened stays open. */
function put(html, old, parent) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.firstElementChild;
  if (old?.open) fresh.open = true;
  for (const { className } of old?.querySelectorAll("details[open]") ?? []) {
    fresh.getElementsByClassName(className)[0]?.toggleAttribute("open", true);
  }
  if (old) old.replaceWith(fresh);
  else parent.append(fresh);
  return fresh;
}

export class Transcript {
  constructor(element, scroller) {
    Object.assign(this, { element, scroller });
    const linked = document.getElementById(location.hash.slice(1));
    if (linked) linked.scrollIntoView();
    else this.scrollToEnd();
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
    const message = document.getElementById(event.message?.id ?? event.message_id);
    if (event.message) {
      const fresh = put(event.html, message, this.element);
      fresh.ariaBusy = fresh.dataset.status === "running";
    } else if (event.step) {
      const steps = message.querySelector(".steps");
      put(event.html, steps.querySelector(`.step-${event.step.number}`), steps);
    } else {
      write(message, event);
    }
  }
}
