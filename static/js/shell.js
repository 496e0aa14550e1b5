import { bindMenu, isMenuInUse } from "./conversation-menu.js";

// The worker may improve a title once the reply is written.
const LOOK_AGAIN_MS = [3000, 10_000, 30_000];

const list = document.getElementById("conversations");
const archived = document.getElementById("archived");
const tabs = new BroadcastChannel("conversations");
let current = list.dataset.current;
let timers = [];
let latest = 0;

export function refreshConversations(id) {
  current = id;
  changed();
  timers.forEach(clearTimeout);
  timers = LOOK_AGAIN_MS.map((delay) => setTimeout(redraw, delay));
}

function changed(news = {}) {
  tabs.postMessage(news);
  follow(news);
}

function follow({ deleted }) {
  if (deleted && deleted === current) location.assign("/");
  else redraw();
}

async function redraw() {
  const mine = ++latest;
  // As many as have been scrolled into view, so that the list keeps its place.
  const query = new URLSearchParams({ current, count: list.querySelectorAll("[data-id]").length });
  const urls = [`${list.dataset.url}?${query}`, archived && location.href];
  const [sidebar, archive] = await Promise.all(urls.map((url) => url && fetched(url)));
  if (mine !== latest || isMenuInUse()) return;
  if (sidebar) refill(list, sidebar.body);
  if (archive) refill(archived, archive.getElementById("archived"));
  const title = list.querySelector("[aria-current]")?.textContent;
  if (title) document.title = `${title} · RoleCall`;
}

/** Nothing if offline or signed out: the list then stays as it is. */
async function fetched(url) {
  const response = await fetch(url, { redirect: "error" }).catch(() => null);
  return response?.ok && new DOMParser().parseFromString(await response.text(), "text/html");
}

function refill(element, fresh) {
  if (element.innerHTML.trim() === fresh.innerHTML.trim()) return;
  const focused = document.activeElement;
  const item = element.contains(focused) && focused.closest("li");
  const place = [...element.children].indexOf(item);
  element.replaceChildren(...fresh.childNodes);
  window.htmx.process(element);
  if (!item) return;
  const same = element.querySelector(`[data-id="${item.dataset.id}"]`);
  const heir = same ?? element.children[place] ?? element.lastElementChild;
  heir?.querySelector(focused.localName)?.focus();
}

bindMenu(changed);
tabs.addEventListener("message", ({ data }) => follow(data));
addEventListener("focus", redraw);

// So that Back returns to the same results.
document.getElementById("chat-query")?.addEventListener("input", ({ target }) => {
  history.replaceState(null, "", `?${new URLSearchParams({ q: target.value })}`);
});

document.getElementById("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.theme = dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
});
