import { api, attempt } from "./api.js";

const list = document.getElementById("conversations");

export function refreshConversations(current) {
  window.htmx.ajax("GET", `${list.dataset.url}?current=${current}`, list);
}

list.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-delete]");
  if (!button || !confirm(list.dataset.confirm)) return;
  if (!(await attempt(() => api("DELETE", `conversations/${button.dataset.delete}`)))) return;
  const item = button.closest("li");
  if (item.querySelector("[aria-current]")) location.assign("/");
  else item.remove();
});

document.getElementById("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.theme = dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
});
