import { bindActions } from "./actions.js";
import { api, attempt } from "./api.js";

const form = document.getElementById("convene");
const [seats, adder, cost] = ["seats", "add-seat", "cost"].map((id) => document.getElementById(id));
const TYPING_PAUSE = 300;
let roleIds = [];
let areChosen = false;
let timer;
let previews = 0;

const wanted = () => ({ ...Object.fromEntries(new FormData(form)), role_ids: areChosen ? roleIds : null });

function drawSeats() {
  const chips = roleIds.map((id, place) => {
    const name = [...adder.options].find((option) => option.value === id).text;
    const chip = Object.assign(document.createElement("button"), { type: "button", className: "button seat-chip", textContent: name });
    chip.ariaLabel = `${form.dataset.remove}: ${name}`;
    chip.addEventListener("click", () => {
      choose(roleIds.toSpliced(place, 1));
      adder.focus();
    });
    return chip;
  });
  seats.replaceChildren(...chips);
}

function choose(ids) {
  roleIds = ids;
  areChosen = ids.length > 0;
  drawSeats();
  preview();
}

async function preview() {
  const turn = ++previews;
  if (!form.topic.value.trim() || (areChosen && roleIds.length < 2)) return (cost.textContent = "");
  let plan;
  await attempt(async () => (plan = await api("POST", "roundtables/plan", wanted())));
  if (turn !== previews) return;
  cost.textContent = plan ? form.dataset.cost.replace("{calls}", plan.calls) : "";
  if (!plan || areChosen) return;
  roleIds = plan.roles.map((role) => role.id);
  drawSeats();
}

function usePreset({ roles, topic }) {
  const examples = [...form.querySelectorAll("[data-topic]")].map((button) => button.dataset.topic);
  if (["", ...examples].includes(form.topic.value)) form.topic.value = topic;
  choose(roles.split(" "));
}

form.addEventListener("input", ({ target }) => {
  clearTimeout(timer);
  if (target !== adder) timer = setTimeout(preview, TYPING_PAUSE);
});
adder.addEventListener("change", () => {
  if (adder.value) choose([...roleIds, adder.value]);
  adder.value = "";
});
form.addEventListener("click", ({ target }) => target.dataset.preset && usePreset(target.dataset));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.start.disabled = true;
  await attempt(async () => location.assign(`/roundtables/${(await api("POST", "roundtables", wanted())).id}`));
  form.start.disabled = false;
});

bindActions(() => {});
const preset = new URLSearchParams(location.search).get("preset");
[...form.querySelectorAll("[data-preset]")].find((button) => button.dataset.preset === preset)?.click();
