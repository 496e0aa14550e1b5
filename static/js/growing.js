// A reply that is being written is a row of short pieces, so that only the last is laid out again.

const MAX_REASONING_PIECE = 1500;

/** Adds a delta, or some reasoning, to a reply that is being written. */
export function write(message, event) {
  const prose = message.querySelector(".prose");
  if (event.type === "delta") return showPieces(prose, event.pieces);
  const reasoning = message.querySelector(".reasoning");
  if (reasoning.hidden) reasoning.hidden = false;
  addReasoning(reasoning.lastElementChild, event.type === "retract" ? prose.innerText : event.text);
  if (event.type === "retract") prose.replaceChildren();
}

function addPiece(parent, tag) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className: "piece" }));
}

function showPieces(prose, pieces) {
  const template = document.createElement("template");
  for (const [index, { html, continues }] of pieces.entries()) {
    const piece = (index === 0 && prose.lastElementChild) || addPiece(prose, "div");
    piece.classList.toggle("continues", continues);
    template.innerHTML = html;
    piece.classList.toggle("code", html.startsWith('<div class="code-block">'));
    patch(piece, template.content);
  }
}

/** Keeps the nodes that stay, and with them the focus, a scroll position or a click under way. */
function patch(old, fresh) {
  const nodes = [...old.childNodes].filter((node) => node.className !== "code-bar");
  const wanted = [...fresh.childNodes];
  for (const extra of nodes.slice(wanted.length)) extra.remove();
  for (const [index, node] of wanted.entries()) {
    const current = nodes[index];
    if (!current) old.append(node);
    else if (current.isEqualNode(node)) continue;
    else if (current.cloneNode().isEqualNode(node.cloneNode())) patch(current, node);
    else current.replaceWith(node);
  }
}

function addReasoning(parent, text) {
  const piece = parent.lastElementChild ?? addPiece(parent, "span");
  const whole = piece.textContent + text;
  if (whole.length <= MAX_REASONING_PIECE) return piece.replaceChildren(whole);
  const cut = whole.lastIndexOf("\n") + 1 || whole.lastIndexOf(" ") + 1 || whole.length;
  piece.replaceChildren(whole.slice(0, cut));
  addPiece(parent, "span").append(whole.slice(cut));
}
