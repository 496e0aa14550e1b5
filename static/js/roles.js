import { bindActions } from "./actions.js";
import { api, attempt, say } from "./api.js";

const SCORES_SHOWN = 5;

function on(id, event, action) {
  const element = document.getElementById(id);
  element?.addEventListener(event, async (happening) => {
    happening.preventDefault();
    element.disabled = true;
    await attempt(() => action(element));
    element.disabled = false;
  });
}

bindActions(() => location.reload());

on("import", "change", async (input) => {
  const form = new FormData();
  form.set("file", input.files[0]);
  input.value = "";
  const { roles, unused_fields: unused } = await api("POST", input.dataset.path, form);
  const report = [`${input.dataset.done} ${roles.map(({ name }) => name).join(", ")}`];
  if (unused.length) report.push(`${input.dataset.unused} ${unused.join(", ")}`);
  sessionStorage.report = report.join(" · ");
  location.reload();
});
say(sessionStorage.report);
delete sessionStorage.report;

on("draft", "click", async ({ form: { elements } }) => {
  const lines = ({ value }) => value.split("\n").filter((line) => line.trim());
  const { examples } = await api("POST", "roles/draft-examples", {
    name: elements.name.value,
    description: elements.description.value,
    capabilities: lines(elements.capabilities),
  });
  const all = new Set([...lines(elements.example_requests), ...examples]);
  elements.example_requests.value = [...all].join("\n");
});

on("try", "submit", async (form) => {
  const { name, ranking } = await api("POST", form.dataset.path, { text: form.elements.text.value });
  const result = document.getElementById("tried");
  const body = result.querySelector("tbody");
  result.querySelector("strong").textContent = name;
  body.replaceChildren();
  for (const { name, capability, memory, usage, score } of ranking.slice(0, SCORES_SHOWN)) {
    const row = body.insertRow();
    for (const value of [name, capability, memory, usage, score]) {
      row.insertCell().textContent = value.toFixed?.(2) ?? value;
    }
  }
  result.hidden = false;
});
