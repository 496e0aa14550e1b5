import { bindActions } from "./actions.js";
import { api, attempt, say } from "./api.js";

const picker = document.getElementById("import");
const form = document.getElementById("guide");

/** An imported guide opens in the editor, where its user sees how it was read. */
function review({ id, unused_fields: unused }) {
  if (unused.length) sessionStorage.report = `${picker.dataset.unused} ${unused.join(", ")}`;
  location.assign(`/guides/${id}`);
}

bindActions((_element, result) => {
  if (result?.unused_fields) review(result);
  else if (result?.session_id) location.assign(`/tasks/${result.session_id}`);
  else location.reload();
});

picker?.addEventListener("change", () => {
  const body = new FormData();
  body.set("file", picker.files[0]);
  picker.value = "";
  attempt(async () => review(await api("POST", "guides/import", body)));
});
say(sessionStorage.report);
delete sessionStorage.report;

const askBeforeLeaving = (event) => event.preventDefault();
form?.addEventListener("input", () => addEventListener("beforeunload", askBeforeLeaving));
form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const { name, description, steps } = form.elements;
  const body = { name: name.value, description: description.value, steps: JSON.parse(steps.value) };
  const { guide, then } = form.dataset;
  const save = () => (guide ? api("PATCH", `guides/${guide}`, body) : api("POST", "guides", body));
  const isSaved = await attempt(save);
  form.ariaBusy = null;
  if (!isSaved) return;
  removeEventListener("beforeunload", askBeforeLeaving);
  location.assign(then);
});
