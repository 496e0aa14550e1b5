import { bindFunnel } from "./funnel.js";

const panel = document.getElementById("talent-panel");
// Every reply of a search ends with one.
const SEARCH_LINK = '.message.assistant a[href^="/talent?session_id="]';

async function refresh() {
  const link = document.querySelector(SEARCH_LINK);
  const response = link && (await fetch(panel.dataset.url + link.search));
  if (response?.ok && !response.redirected) panel.innerHTML = (await response.text()).trim();
}

bindFunnel(panel, refresh);
document.addEventListener("replied", refresh);
refresh();
