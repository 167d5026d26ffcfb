/** The log or record that the Replay page has open in this tab, and the stop that it is at. */

import { game, parts } from "./page.js";
import { Slot } from "./storage.js";

const VERSION = 1;

/** @type {Slot<{text: string}>} */
export const watched = new Slot(
  `replay:${game}`,
  VERSION,
  ({ text }) => typeof text === "string",
  "sessionStorage",
);

/** @type {Slot<{stop: number}>} Apart from the text, which is too long to store at every step. */
export const bookmark = new Slot(
  `replay-stop:${game}`,
  VERSION,
  ({ stop }) => Number.isInteger(stop),
  "sessionStorage",
);

/** @param {string} text With none, the page forgets what it had. */
export function watch(text) {
  if (!watched.write({ text })) watched.write({ text: "" });
  bookmark.write({ stop: 0 });
}

/**
 * Shows the note that sends a log to the Replay page, or with no log hides it.
 * @param {HTMLElement} note
 * @param {string} log
 */
export function offerReplay(note, log) {
  note.hidden = !log;
  for (const link of parts(note, "a")) link.onclick = () => watch(log);
}
