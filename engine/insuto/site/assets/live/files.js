/** Files that the reader opens and saves. None of them leaves the browser. */

import { Problem, ask } from "./engine.js";
import { make } from "./page.js";

/**
 * A log or a record. The engine decodes it, so that it reads as it does for the command.
 * @param {Blob} file
 * @param {number} limit In bytes. A larger file is not even read.
 * @returns {Promise<string>}
 */
export async function readText(file, limit) {
  if (file.size > limit) throw new Problem("too-large");
  return ask("text", { data: await readBytes(file) });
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
 * Calls back with a file that is dropped anywhere, since beside its target it would replace the page.
 * @param {HTMLElement} widget It has `data-dropping` while a file is held over the page.
 * @param {(file: File) => void} open
 */
export function onDrop(widget, open) {
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      widget.toggleAttribute("data-dropping", name === "dragover");
      if (name === "drop") open(event.dataTransfer.files[0]);
    });
  }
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
