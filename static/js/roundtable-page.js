import { api, attempt, say } from "./api.js";
import { Board } from "./roundtable.js";

const root = document.getElementById("roundtable");
const [scroller, turns, speaking, form] = ["scroller", "turns", "speaking", "interjection"].map((id) => document.getElementById(id));
let part;
let isFollowing = !location.hash && !form.hidden;

const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

function markPart(turn) {
  if (!turn.dataset.part || turn.dataset.part === part) return;
  part = turn.dataset.part;
  turn.before(make("p", "divider", part));
}

function speech(seat, words) {
  const article = make("article", `message ${seat.classList[0]}`);
  article.dataset.status = "running";
  article.append(seat.querySelector(".speaker").cloneNode(true), make("div", "prose", words));
  return article;
}

function onEvent(event, words) {
  if (event.type === "error") return say(event.error_message);
  if (event.type === "turn") {
    turns.insertAdjacentHTML("beforeend", event.html);
    markPart(turns.lastElementChild);
    delete words[event.turn.seat_id];
  }
  if (event.type === "state") form.hidden = event.roundtable.stage === "done";
  const seats = [...root.querySelectorAll("[data-seat]")].filter((seat) => seat.dataset.seat in words);
  speaking.replaceChildren(...seats.map((seat) => speech(seat, words[seat.dataset.seat])));
  if (!isFollowing) return;
  (root.querySelector(".verdict") ?? speaking).scrollIntoView({ block: form.hidden ? "start" : "end" });
}

// Only the reader's own scrolling up stops the page from following.
let lastTop = 0;
scroller.addEventListener("scroll", () => {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 120;
  if (isAtEnd || scroller.scrollTop < lastTop) isFollowing = isAtEnd;
  lastTop = scroller.scrollTop;
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const content = form.content.value;
  form.reset();
  isFollowing = true;
  const worked = await attempt(() => api("POST", `roundtables/${root.dataset.id}/interject`, { content }));
  if (!worked) form.content.value ||= content;
});

[...turns.children].forEach(markPart);
if (!location.hash) root.querySelector(".verdict")?.scrollIntoView();
new Board(root, root.dataset.id, Number(root.dataset.after), onEvent);
