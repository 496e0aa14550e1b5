/** Calls back for each element of the transcript that matches, now and as more arrive. */
export function whenShown(selector, callback) {
  const transcript = document.getElementById("transcript");
  const visit = (node) => {
    if (node.matches?.(selector)) callback(node);
    node.querySelectorAll?.(selector).forEach((element) => callback(element));
  };
  visit(transcript);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(visit);
  }).observe(transcript, { childList: true, subtree: true });
}

export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
