import { bindActions } from "./actions.js";
import { api, attempt } from "./api.js";
import { Composer } from "./composer.js";
import { bindFunnel } from "./funnel.js";
import { redraw } from "./redraw.js";

const [desk, dialogue, view, unresolved] = ["desk", "dialogue", "view", "unresolved"].map((id) =>
  document.getElementById(id),
);
const composer = new Composer(document.getElementById("composer"), { onSend: sendTyped });

async function sendTyped(query) {
  if (desk.ariaBusy) return;
  composer.text = "";
  if (!(await send(query))) composer.text ||= query;
}

async function send(query) {
  const { dataset } = desk;
  desk.ariaBusy = "true";
  const worked = await attempt(async () => {
    const body = { query, pool_id: dataset.pool, session_id: dataset.session };
    const outcome = await api("POST", "search", body);
    dataset.session = outcome.session_id;
    await show(outcome.unresolved);
  });
  desk.ariaBusy = null;
  return worked;
}

async function show(phrases = []) {
  history.replaceState(null, "", `?${new URLSearchParams({ session_id: desk.dataset.session })}`);
  await redraw("view", "toolbar", "dialogue", "suggestions");
  const marks = phrases.map((textContent) => Object.assign(document.createElement("mark"), { textContent }));
  unresolved.lastElementChild.replaceChildren(...marks);
  unresolved.hidden = !marks.length;
  view.scrollTop = 0;
  showLastExchange();
}

function showLastExchange() {
  dialogue.scrollTop = dialogue.scrollHeight;
}

desk.addEventListener("click", ({ target }) => {
  if (target.matches("[data-send]") && !desk.ariaBusy) send(target.textContent);
});
bindFunnel(desk, show);
bindActions((element, result) => {
  if ("openPool" in element.dataset) location.assign(`?pool_id=${result.id}`);
  else attempt(() => redraw("view", "toolbar"));
});
showLastExchange();
