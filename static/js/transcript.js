// Applies events to the page. Applying one twice does no harm.

import { write } from "./growing.js";

const NEAR_BOTTOM = 24;

const MOMENT = momentFormat(document.getElementById("transcript").dataset.zone || undefined);

/** In the browser's own zone if the user chose none, or one that this browser does not know. */
function momentFormat(timeZone) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  try {
    return new Intl.DateTimeFormat(document.documentElement.lang, { ...style, timeZone });
  } catch {
    return new Intl.DateTimeFormat(document.documentElement.lang, style);
  }
}

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function showTimes(within) {
  for (const time of within.querySelectorAll(".message-actions time:not([data-local])")) {
    time.dataset.local = MOMENT.format(new Date(time.dateTime));
  }
}

/** Replaces the old element, or else adds to the parent. What the user opened stays open. */
function put(html, old, parent) {
  const fresh = parse(html).firstElementChild;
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
    showTimes(element);
    element.addEventListener("htmx:afterSettle", () => showTimes(element));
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

  /** Puts another branch's messages in place of those from a position on. */
  graft(position, html) {
    const at = (within, place) => within.querySelector(`.message[data-position="${place}"]`);
    const fresh = parse(html);
    const focused = document.activeElement.closest(".message-actions button")?.name;
    const [kept, first] = [at(this.element, position - 1), at(fresh, position)];
    if (kept && first) {
      while (kept.nextSibling) kept.nextSibling.remove();
      while (first.previousSibling) first.previousSibling.remove();
      this.element.append(fresh);
    } else {
      this.element.replaceChildren(fresh);
      window.htmx.process(this.element);
    }
    showTimes(this.element);
    if (focused) first?.querySelector(`[name="${focused}"]`)?.focus();
    // Someone comparing versions wants to stay at them, however long the branch is.
    if (focused && first?.nextElementSibling) this.isFollowing = false;
  }

  apply(event) {
    const message = document.getElementById(event.message?.id ?? event.message_id);
    if (event.message) {
      const fresh = put(event.html, message, this.element);
      fresh.ariaBusy = fresh.dataset.status === "running";
      showTimes(fresh);
    } else if (!message) {
      // Its branch has been left since.
    } else if (event.step) {
      const steps = message.querySelector(".steps");
      put(event.html, steps.querySelector(`.step-${event.step.number}`), steps);
    } else {
      write(message, event);
    }
  }
}
