import { bindActions } from "./actions.js";
import { api, attempt } from "./api.js";
import { follow } from "./jobs.js";
import { refreshConversations } from "./shell.js";

const TYPING_PAUSE_MS = 250;
const REJECTED_SHOWN = 20;

function refresh() {
  const place = { source: "#found", target: "#found", select: "#found", swap: "outerHTML" };
  window.htmx.ajax("GET", location.href, place);
}

bindActions((element) => {
  element.reset?.();
  refresh();
});

// The network grows from its middle, which a narrow window would leave out of sight.
function centreNetwork() {
  const canvas = document.querySelector(".canvas");
  canvas?.scrollTo({ left: (canvas.scrollWidth - canvas.clientWidth) / 2 });
}
centreNetwork();
document.addEventListener("htmx:afterSettle", centreNetwork);

const filters = document.getElementById("filters");
let pause;
for (const type of ["input", "submit"]) {
  filters?.addEventListener(type, (event) => {
    event.preventDefault();
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(filters))}`);
    clearTimeout(pause);
    pause = setTimeout(refresh, TYPING_PAUSE_MS);
  });
}

document.getElementById("options")?.addEventListener("change", async ({ target }) => {
  const chosen = new FormData(target.form);
  const saved = document.getElementById("saved");
  const value = target.name === "withheld_from" ? chosen.getAll(target.name) : target.checked;
  saved.textContent = "";
  if (await attempt(() => api("PATCH", "memories/options", { [target.name]: value }))) {
    saved.textContent = saved.dataset.text;
  } else target.checked = !target.checked;
});

const panel = document.getElementById("job");

async function show(start) {
  const [report, progress, stop] = panel.children;
  report.textContent = panel.dataset.busy;
  progress.removeAttribute("value");
  panel.hidden = progress.hidden = false;
  const worked = await attempt(async () => {
    const id = await start();
    stop.onclick = () => attempt(() => api("DELETE", `jobs/${id}`));
    stop.hidden = false;
    const { error, result } = await follow(id, progress);
    const outcome = [error?.error_message, "created" in result && summary(result)];
    report.textContent = outcome.filter(Boolean).join("\n");
    refreshConversations("");
  });
  progress.hidden = stop.hidden = true;
  panel.hidden = !worked;
}

function summary({ created, known, rejected = [] }) {
  const words = panel.dataset;
  const reasons = rejected.slice(0, REJECTED_SHOWN).map(({ row, reason }) => `${row}: ${reason}`);
  return [
    `${words.created} ${created}`,
    known && `${words.known} ${known}`,
    reasons.length && `${words.rejected} (${rejected.length})`,
    ...reasons,
  ].filter(Boolean).join("\n");
}

for (const form of document.querySelectorAll("[data-import]")) {
  form.elements.file.addEventListener("change", ({ target }) => {
    const body = new FormData(form);
    target.value = "";
    show(async () => (await api("POST", form.dataset.import, body)).job_id);
  });
}
if (panel?.dataset.running) show(() => panel.dataset.running);
