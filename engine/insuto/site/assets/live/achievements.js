/** Which exercises and questions the reader has done, in any language. */

import { game } from "./page.js";
import { Slot } from "./storage.js";

/** @type {Slot<{done: string[]}>} */
const slot = new Slot("progress", 1, ({ done }) => Array.isArray(done));

/** @param {string} name */
const idOf = (name) => `${game}/${name}`;

/** @param {string} name */
export const isDone = (name) => slot.read().value?.done.includes(idOf(name)) ?? false;

/** Whether what is done now will be remembered. */
export const isKept = () => !["blocked", "newer"].includes(slot.read().state);

/**
 * @param {string[]} names
 * @param {boolean} isNowDone
 */
export function setDone(names, isNowDone) {
  const ids = names.map(idOf);
  const others = (slot.read().value?.done ?? []).filter((id) => !ids.includes(id));
  // What a newer site has stored is left for that site to read.
  if (isKept()) slot.write({ done: isNowDone ? [...others, ...ids] : others });
  dispatchEvent(new Event("insuto-progress"));
}

/**
 * Calls back now, and whenever progress may have changed: here, in another tab, or before Back.
 * @param {() => void} show
 */
export function watchProgress(show) {
  for (const event of ["insuto-progress", "storage", "pageshow"]) addEventListener(event, show);
  show();
}

/**
 * Keeps a task's tick up to date, and gives the means to earn it.
 * @param {HTMLElement} widget
 */
export function tick(widget) {
  const name = widget.dataset.task ?? "";
  watchProgress(() => widget.toggleAttribute("data-done", isDone(name)));
  return () => setDone([name], true);
}
