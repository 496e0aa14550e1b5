// Runs before a page's own scripts, and finds what a phone or a keyboard cannot use.

const POINTER_EVENT = /^(click|dblclick|contextmenu|mouse|pointer|touch)/;
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

const listening = new Set();
const { addEventListener } = EventTarget.prototype;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  if (this instanceof Element && POINTER_EVENT.test(type)) listening.add(this);
  return addEventListener.call(this ?? window, type, ...rest);
};

const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const tagOf = (element) => element.cloneNode().outerHTML.slice(0, 120);
const isTabStop = (element) => element?.tabIndex >= 0;

function isReachable(element) {
  // Arrow keys move inside these.
  if (element.closest("[role=menu], [role=listbox]")) return true;
  const control = element.closest("label")?.control;
  return control ? isShown(control) : isTabStop(element.closest(CONTROLS));
}

function showsOnFocus(control) {
  control.focus({ preventScroll: true });
  const face = control.closest("label") ?? control;
  return face.checkVisibility({ opacityProperty: true }) && face.getBoundingClientRect().width > 0;
}

window.mouseOnly = () => {
  const clickable = shown("body *").filter((element) => {
    const isDelegate = element.querySelector(CONTROLS);
    const invites = getComputedStyle(element).cursor === "pointer" || element.matches(CONTROLS);
    return !isDelegate && (invites || (listening.has(element) && element.textContent.trim()));
  });
  const unreachable = clickable.filter((each) => !each.matches("[tabindex]:not(a, button)") && !isReachable(each));
  const invisible = shown(CONTROLS).filter((each) => isTabStop(each) && !each.disabled && !showsOnFocus(each));
  return [...unreachable, ...invisible].map(tagOf);
};

// Code, tables and diagrams may scroll in a box of their own.
window.tooWide = () =>
  shown("html, main, .scroller, .beside, .board, :popover-open")
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map(tagOf);

const isSerious = ({ impact }) => impact === "serious" || impact === "critical";

window.seriousFindings = async (rules) => {
  // In mid-transition, a colour belongs to neither theme.
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  const { violations } = await window.axe.run({
    runOnly: rules,
    // It is slow, and its findings are never serious.
    rules: { region: { enabled: false } },
    resultTypes: ["violations"],
    preload: false,
    selectors: false,
  });
  return violations
    .filter(isSerious)
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 120))}`);
};
