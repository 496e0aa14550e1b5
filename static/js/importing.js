import { api, attempt, say } from "./api.js";
import { follow } from "./jobs.js";

const [form, chosen, preview, progress, report] = ["import", "chosen", "preview", "progress", "report"]
  .map((id) => document.getElementById(id));
const invitation = chosen.textContent;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Shows the progress bar, and keeps the form still, while the action runs. */
async function busy(action) {
  progress.removeAttribute("value");
  progress.hidden = false;
  form.inert = report.hidden = true;
  await attempt(action);
  progress.hidden = true;
  form.inert = false;
}

function rowOf({ header, target, samples, is_protected }) {
  const row = document.getElementById("column").content.cloneNode(true);
  const select = row.querySelector("select");
  row.querySelector("th").textContent = select.ariaLabel = select.dataset.header = header;
  row.querySelector(".examples").append(...samples.map((sample) => element("div", sample)));
  select.value = target;
  row.querySelector(is_protected ? ".field" : ".tag").remove();
  return row;
}

async function showPreview() {
  const [file] = form.elements.file.files;
  chosen.textContent = file?.name ?? invitation;
  preview.hidden = true;
  if (!file) return;
  const { columns } = await api("POST", "candidates/import/preview", new FormData(form));
  preview.querySelector("tbody").replaceChildren(...columns.map(rowOf));
  preview.hidden = false;
}

function list(section, pairs) {
  section.hidden = !pairs.length;
  const items = pairs.map(([what, why]) => element("li", element("strong", what), element("span", why)));
  section.querySelector("ul").replaceChildren(...items);
}

async function showOutcome(id) {
  const { error, result } = await follow(id, progress);
  if (error) return say(error.error_message);
  const part = (id) => document.getElementById(id);
  for (const count of report.querySelectorAll("[data-count]")) {
    count.textContent = result[count.dataset.count].toLocaleString();
  }
  const rowCalled = (number) => part("rejected").dataset.row.replace("{number}", number);
  list(part("ignored"), result.ignored_reasons.map(({ column, reason }) => [column, reason]));
  list(part("rejected"), result.rejected.map(({ row, reason }) => [rowCalled(row), reason]));
  part("redacted").hidden = !result.redacted;
  part("search").search = new URLSearchParams({ pool_id: result.pool_id });
  form.elements.file.value = "";
  await showPreview();
  report.hidden = false;
}

form.elements.file.addEventListener("change", () => busy(showPreview));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = new FormData(form);
  const choices = [...preview.querySelectorAll("select")].map((each) => [each.dataset.header, each.value]);
  body.set("mapping", JSON.stringify(Object.fromEntries(choices)));
  busy(async () => showOutcome((await api("POST", "candidates/import", body)).job_id));
});

if (form.dataset.running) busy(() => showOutcome(form.dataset.running));
