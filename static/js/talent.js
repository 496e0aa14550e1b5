import { bindActions } from "./actions.js";
import { api, attempt } from "./api.js";
import { Composer } from "./composer.js";
import { bindFunnel } from "./funnel.js";
import { redraw } from "./redraw.js";

const desk = document.getElementById("desk");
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
    await show(await api("POST", "search", body));
  });
  desk.ariaBusy = null;
  return worked;
}

async function show(outcome) {
  desk.dataset.session = outcome.session_id;
  history.replaceState(null, "", `?${new URLSearchParams({ session_id: outcome.session_id })}`);
  await redraw("view", "toolbar", "dialogue", "suggestions");
  document.getElementById("spoken").textContent = outcome.query_understanding;
  for (const id of ["view", "dialogue"]) document.getElementById(id).scrollTop = 0;
}

desk.addEventListener("click", ({ target }) => {
  if (target.matches("[data-send]") && !desk.ariaBusy) send(target.textContent);
});
bindFunnel(desk, show);
bindActions((element, result) => {
  if ("openPool" in element.dataset) location.assign(`?pool_id=${result.id}`);
  else attempt(() => redraw("view", "toolbar"));
});
