import { api, attempt, say } from "./api.js";

/** Makes the filter chips in `root` work. `refresh` must show the session afresh. */
export function bindFunnel(root, refresh) {
  let isBusy = false;

  // Chips are addressed by place, so a second edit must wait until they are drawn again.
  async function edit(element, method, body) {
    if (isBusy) return;
    isBusy = true;
    await attempt(async () => {
      const outcome = await api(method, element.closest("[data-filter]").dataset.filter, body);
      await refresh(outcome);
      if (!outcome.total) say(outcome.query_understanding);
    });
    isBusy = false;
  }

  root.addEventListener("click", ({ target }) => {
    if (target.closest("[data-filter] [data-remove]")) edit(target, "DELETE");
  });
  root.addEventListener("submit", (event) => {
    if (!event.target.closest("[data-filter]")) return;
    event.preventDefault();
    const entries = [...new FormData(event.target)].map(([name, value]) => [name, value || null]);
    event.target.hidePopover();
    edit(event.target, "PATCH", Object.fromEntries(entries));
  });
}
