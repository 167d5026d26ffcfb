/** Makes one move of a double tap, and of a key that is held down. */

import { make } from "./page.js";

/** As long as a phone waits for the second tap of a pair. A slower one is meant. */
const DOUBLE_TAP_MS = 350;
const CONTROLS = "button, [data-state], .insuto-pan";

/** @param {HTMLElement} widget */
export function ignoreRepeats(widget) {
  widget.addEventListener("click", coverSpot, { capture: true });
  widget.addEventListener("keydown", dropHeldKey, { capture: true });
}

/**
 * A move redraws and scrolls the page, so the second tap could land on anything, even a link.
 * @param {MouseEvent} event
 */
function coverSpot({ target, detail, clientX, clientY }) {
  const isTap = detail > 0;
  if (!isTap || !(target instanceof Element) || !target.closest(CONTROLS)) return;
  const cover = make("div", { className: "insuto-tap-cover" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // The focus stays where it is, and a phone does not look for a control nearby.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(cover);
  // A tap that a slow redraw has held up is delivered before the next frame.
  setTimeout(() => requestAnimationFrame(() => cover.remove()), DOUBLE_TAP_MS);
}

/** @param {KeyboardEvent} event */
function dropHeldKey(event) {
  if (!event.repeat || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}
