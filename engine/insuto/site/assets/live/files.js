/** Files that the reader opens and saves. None of them leaves the browser. */

import { Problem } from "./engine.js";
import { make } from "./page.js";

/**
 * @param {Blob} file
 * @param {number} limit In bytes. A larger file is not even read.
 */
export async function readText(file, limit) {
  if (file.size > limit) throw new Problem("too-large");
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch (error) {
    throw new Problem("unreadable", String(error));
  }
}

/**
 * A file's bytes, in Base64.
 * @param {Blob} file
 */
export async function readBytes(file) {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch (error) {
    throw new Problem("unreadable", String(error));
  }
}

/**
 * Logs and records begin in ASCII, so its zero bytes give UTF-16 away even without a BOM.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/**
 * Calls back with each file that is picked, even the same one twice.
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} open
 */
export function onPick(input, open) {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) open(file);
  });
}

/**
 * @param {string} text
 * @param {string} name
 */
export function saveAs(text, name, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
