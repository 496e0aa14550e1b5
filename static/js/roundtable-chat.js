import { Board } from "./roundtable.js";

const panel = document.getElementById("roundtable-panel");
// Every reply about a roundtable ends with one.
const TABLE_LINK = '.message.assistant a[href^="/roundtables/table_"]';
// The panel has no use for the turns.
const AFTER_ALL = 2 ** 30;
let board, shown;

function refresh() {
  const id = [...document.querySelectorAll(TABLE_LINK)].at(-1)?.pathname.split("/").at(-1);
  if (id === shown) return;
  shown = id;
  board?.close();
  const root = document.createElement("div");
  root.innerHTML = '<div class="board" data-board></div><div class="board" data-outcome></div>';
  board = new Board(root, id, AFTER_ALL, (event) => {
    if (event.type === "error") return root.remove();
    if (!root.isConnected) panel.replaceChildren(root);
  });
}

document.addEventListener("replied", refresh);
refresh();
