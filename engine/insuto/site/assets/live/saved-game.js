/** The game in progress, kept between visits. What is stored is never overwritten unasked. */

import { game, say } from "./page.js";
import { Slot } from "./storage.js";

/** @typedef {{record: string, bots: string[], seed: number, over: boolean}} Saved */

/** @type {Slot<Saved>} */
const slot = new Slot(
  `play:${game}`,
  1,
  ({ record, bots, seed }) =>
    typeof record === "string" && Array.isArray(bots) && Number.isInteger(seed),
);

/** @type {string | undefined} The stored text that this tab has the right to replace. */
let ours;

export const peek = () => slot.read();

/** Takes up the stored game, if there is one that can be read. */
export function resume() {
  const { text, value } = slot.read();
  if (value) ours = text;
  return value;
}

/** Makes room for another game, asking first if one would be lost. */
export function clear() {
  const { text, value } = slot.read();
  if (text !== undefined && !value?.over && !confirm(say("confirm-replace"))) return false;
  ours = text;
  return true;
}

/**
 * @param {Saved} saved
 * @returns {string | null} The message that says why it could not be kept, if it could not.
 */
export function keep(saved) {
  const { text } = slot.read();
  if (text !== undefined && text !== ours) return "kept-elsewhere";
  if (!slot.write(saved)) return "not-kept";
  ours = slot.read().text;
  return null;
}
