/** The one box that opens beside a word, for a mouse, a finger or a keyboard. */

/**
 * @typedef {object} Source
 * @property {string} selector What opens it.
 * @property {(trigger: HTMLElement) => Promise<Element[]>} content Its title comes first.
 */

const HOVER_MS = 250;
/** A tap waits this long for a preview, and then follows its link. */
const PATIENCE_MS = 2000;
const GAP = 6;
const MARGIN = 8;

const popup = /** @type {HTMLElement} */ (document.getElementById("insuto-popup"));
/** @type {Source[]} */
let sources = [];
/** @type {HTMLElement | null} What the popup is open for, or is about to be. */
let owner = null;
/** A popup that was asked for outlasts the pointer. */
let isPinned = false;
let isTouch = false;
let timer = 0;

/** @param {EventTarget | null} target */
function triggerAt(target) {
  if (!(target instanceof Element) || popup.contains(target)) return null;
  const selector = sources.map((each) => each.selector).join();
  return /** @type {HTMLElement | null} */ (target.closest(selector));
}

/**
 * Under the word, or over it if there is too little room below and more above.
 * @param {HTMLElement} trigger
 */
function place(trigger) {
  const word = trigger.getBoundingClientRect();
  const header = document.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  const [above, below] = [word.top - header, innerHeight - word.bottom];
  Object.assign(popup.style, { left: "0", maxHeight: "" });
  const isAbove = popup.offsetHeight + GAP + MARGIN > below && above > below;
  popup.style.maxHeight = `${(isAbove ? above : below) - GAP - MARGIN}px`;
  const furthest = document.documentElement.clientWidth - popup.offsetWidth - MARGIN;
  const top = isAbove ? word.top - GAP - popup.offsetHeight : word.bottom + GAP;
  popup.style.left = `${scrollX + Math.max(MARGIN, Math.min(word.left, furthest))}px`;
  popup.style.top = `${scrollY + top}px`;
}

/**
 * @param {HTMLElement} trigger
 * @param {boolean} pinned
 * @returns {Promise<boolean>} whether there was anything to show
 */
async function open(trigger, pinned) {
  if (owner !== trigger) close();
  clearTimeout(timer);
  owner = trigger;
  isPinned ||= pinned;
  const source = /** @type {Source} */ (sources.find((each) => trigger.matches(each.selector)));
  const content = await source.content(trigger).catch(() => []);
  if (owner === trigger && content.length) {
    popup.replaceChildren(...content);
    popup.ariaLabel = content[0].textContent;
    popup.hidden = false;
    trigger.setAttribute("aria-describedby", popup.id);
    if (trigger.ariaExpanded) trigger.ariaExpanded = "true";
    place(trigger);
  }
  return content.length > 0;
}

function close() {
  clearTimeout(timer);
  if (popup.contains(document.activeElement)) owner?.focus({ preventScroll: true });
  owner?.removeAttribute("aria-describedby");
  if (owner?.ariaExpanded) owner.ariaExpanded = "false";
  owner = null;
  isPinned = false;
  popup.hidden = true;
}

/** @param {PointerEvent} event */
function hover({ target, pointerType }) {
  if (pointerType === "touch") return;
  const trigger = triggerAt(target);
  clearTimeout(timer);
  if (trigger && trigger !== owner) timer = setTimeout(() => open(trigger, false), HOVER_MS);
  else if (!trigger && owner && !isPinned && !popup.contains(/** @type {Node} */ (target))) {
    timer = setTimeout(close, HOVER_MS);
  }
}

/** @param {MouseEvent} event */
async function press(event) {
  const trigger = triggerAt(event.target);
  if (!trigger) {
    const target = /** @type {Element} */ (event.target);
    if (!popup.contains(target) || target.closest("a")) close();
  } else if (!(trigger instanceof HTMLAnchorElement)) {
    if (trigger === owner && isPinned) close();
    else open(trigger, true);
  } else if (isTouch && trigger !== owner && "cites" in trigger.dataset) {
    // A finger cannot hover, so its first tap previews and its second follows the link.
    event.preventDefault();
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
    const isShown = await Promise.race([open(trigger, true), late]);
    if (!isShown && owner === trigger) location.assign(trigger.href);
  } else close();
}

/** @param {FocusEvent} event */
function focus({ target, relatedTarget }) {
  if (popup.contains(/** @type {Node} */ (target))) return;
  const trigger = triggerAt(target);
  const isReturning = popup.contains(/** @type {Node} */ (relatedTarget));
  if (trigger?.matches(":focus-visible") && !isTouch && !isReturning) open(trigger, false);
  else if (trigger !== owner) close();
}

/** @param {KeyboardEvent} event */
async function type(event) {
  isTouch = false;
  const trigger = triggerAt(event.target);
  if (event.key === "Escape") close();
  else if (event.key === "Tab" && popup.contains(document.activeElement)) {
    // The popup is at the end of the page, so leaving it must lead back to its word.
    const links = [...popup.querySelectorAll("a")];
    const ends = [popup, links[0]];
    const leaving = event.shiftKey ? ends : [links.at(-1) ?? popup];
    if (leaving.some((each) => each === document.activeElement)) close();
  } else if (trigger?.role === "button" && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    if (await open(trigger, true)) popup.focus({ preventScroll: true });
  }
}

/** @param {Source[]} offered */
export function offerPopups(offered) {
  sources = offered;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener("pointerover", hover);
  // Safari sends no click from plain text, but it does send this.
  addEventListener("pointerup", ({ target }) => {
    if (!triggerAt(target) && !popup.contains(/** @type {Node} */ (target))) close();
  });
  addEventListener("click", press);
  addEventListener("focusin", focus);
  addEventListener("keydown", type);
  addEventListener("resize", () => owner && !popup.hidden && place(owner));
}
