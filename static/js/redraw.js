/** Fetches this page again and replaces the contents of these elements, keeping the focus. */
export async function redraw(...ids) {
  const response = await fetch(location.href);
  if (!response.ok || response.redirected) return location.reload();
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const focused = document.activeElement;
  const menu = focused.closest("[popover]");
  const anchor = menu ? document.querySelector(`[popovertarget="${menu.id}"]`) : focused;
  for (const id of ids) {
    document.getElementById(id).replaceChildren(...fresh.getElementById(id).childNodes);
  }
  if (focused.isConnected) return;
  const successor = document.getElementById(anchor.id) ?? document.getElementById(ids[0]);
  successor.focus({ preventScroll: true });
}
