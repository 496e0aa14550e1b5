import { api, attempt } from "./api.js";

const menu = document.getElementById("conversation-menu");
const MARGIN = 8;

/** Whether redrawing a list would take the menu or a half-typed name from under the user. */
export const isMenuInUse = () =>
  menu.matches(":popover-open") || Boolean(document.querySelector(".conversation-name"));

/** One menu serves every conversation. `changed` is called when it has altered one. */
export function bindMenu(changed) {
  let item;
  const path = (of) => `conversations/${of.dataset.id}`;
  const choices = () => [...menu.querySelectorAll("button:not([hidden])")];
  const save = async (of, fields) => {
    if (await attempt(() => api("PATCH", path(of), fields))) changed();
  };

  const actions = {
    rename: (of) => editTitle(of, (title) => save(of, { title })),
    pin: (of) => save(of, { is_pinned: true }),
    unpin: (of) => save(of, { is_pinned: false }),
    archive: (of) => save(of, { is_archived: true }),
    unarchive: (of) => save(of, { is_archived: false }),
    markdown: (of) => download(`/api/${path(of)}/export?format=md`),
    json: (of) => download(`/api/${path(of)}/export?format=json`),
    async delete(of, { confirm: question }) {
      if (!confirm(question)) return;
      if (await attempt(() => api("DELETE", path(of)))) changed({ deleted: of.dataset.id });
    },
  };

  document.addEventListener("click", (event) => {
    const opener = event.target.closest(`[popovertarget="${menu.id}"]`);
    if (!opener) return;
    event.preventDefault();
    const wasOpen = menu.matches(":popover-open") && item?.contains(opener);
    menu.hidePopover();
    if (wasOpen) return;
    item = opener.closest("li");
    const isPinned = "pinned" in item.dataset;
    const isArchived = "archived" in item.dataset;
    const needless = [isPinned ? "pin" : "unpin", isArchived ? "archive" : "unarchive"];
    for (const choice of menu.children) choice.hidden = needless.includes(choice.dataset.do);
    item.dataset.open = "";
    // Inside the drawer, or opening the menu would close that.
    opener.closest("aside, main").append(menu);
    menu.showPopover();
    placeBy(opener.getBoundingClientRect());
  });
  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState === "closed") delete item.dataset.open;
  });
  menu.addEventListener("click", ({ target: { dataset } }) => {
    if (!dataset.do) return;
    close();
    actions[dataset.do](item, dataset);
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Tab") return close();
    const all = choices();
    const at = all.indexOf(document.activeElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    all.at(next % all.length).focus();
  });

  function close() {
    item.querySelector("button").focus();
    menu.hidePopover();
  }
}

function placeBy({ right, bottom }) {
  menu.style.left = `${Math.max(MARGIN, right - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight - MARGIN)}px`;
}

function download(href) {
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

function editTitle(item, save) {
  const link = item.querySelector("a");
  const field = document.getElementById("conversation-name").content.firstChild.cloneNode();
  const before = (field.value = link.textContent);
  link.hidden = true;
  link.after(field);
  field.focus();
  field.select();

  function finish() {
    field.remove();
    link.hidden = false;
    if (field.value.trim() && field.value !== before) save(field.value);
  }
  field.addEventListener("blur", finish, { once: true });
  field.addEventListener("keydown", (event) => {
    // Safari has ended the composition by the time that it reports the key.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") field.value = before;
    item.querySelector("button").focus();
  });
}
