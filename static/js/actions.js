import { api, attempt } from "./api.js";

/** Makes each button or form with `data-method` and `data-path` call the API, and then `done`. */
export function bindActions(done) {
  async function act(element, body) {
    const { method, path, then, confirm: question } = element.dataset;
    if (element.ariaBusy || (question && !confirm(question))) return;
    element.ariaBusy = "true";
    let result;
    const worked = await attempt(async () => (result = await api(method, path, body)));
    element.ariaBusy = null;
    if (worked && then) location.assign(then);
    else if (worked) done(element, result);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-method]");
    if (button) act(button, JSON.parse(button.dataset.body ?? "{}"));
  });
  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.method) return;
    event.preventDefault();
    act(event.target, Object.fromEntries(new FormData(event.target)));
  });
}
