/** The Play page's files, chosen there or in a checker. Each stays until it is removed or replaced. */

import { game } from "./page.js";
import { Slot } from "./storage.js";

const VERSION = 1;

/**
 * @param {string} option
 * @returns {Slot<{name: string, data: string}>}
 */
function slot(option) {
  return new Slot(`file:${game}:${option}`, VERSION, ({ name, data }) => {
    return typeof name === "string" && typeof data === "string" && isBase64(data);
  });
}

/**
 * @param {string} option
 * @param {string} name
 * @param {string} data The bytes, in Base64. With none, the file is taken back.
 * @returns {boolean} Whether it was stored.
 */
export function saveFile(option, name, data) {
  return slot(option).write({ name, data });
}

/** @param {string} option */
export function savedFile(option) {
  const { value } = slot(option).read();
  if (!value?.data) return null;
  return new File([Uint8Array.from(atob(value.data), (each) => each.charCodeAt(0))], value.name);
}

/** @param {string} text */
function isBase64(text) {
  return text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
}
