/** Examples fold with no script. This opens them for a link, and for a reader who wants them all. */

import { Slot } from "../live/storage.js";

/** @type {Slot<{open: boolean}>} */
const preference = new Slot("examples", 1, ({ open }) => typeof open === "boolean");

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  for (let at = target; at; at = at.parentElement) {
    if (at instanceof HTMLDetailsElement) at.open = true;
  }
}

export function unfoldExamples() {
  const folded = [...document.querySelectorAll("details.insuto-example:not([open])")];
  /** @param {boolean} open */
  const setAll = (open) => folded.forEach((each) => each.toggleAttribute("open", open));
  const isAllOpen = preference.read().value?.open ?? false;
  if (isAllOpen) setAll(true);

  const box = document.querySelector(".insuto-open-all input");
  if (box instanceof HTMLInputElement) {
    box.checked = isAllOpen;
    box.addEventListener("change", () => {
      setAll(box.checked);
      preference.write({ open: box.checked });
    });
  }

  reveal(location.hash);
  addEventListener("hashchange", () => reveal(location.hash));
  // A link to the address that the page already has changes no hash.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.href === location.href) reveal(location.hash);
  });
}
