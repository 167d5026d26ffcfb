/** @import {Source} from "./popup.js" */

/**
 * The definitions of the terms that the build has marked.
 * @returns {Source}
 */
export function terms() {
  const template = /** @type {HTMLTemplateElement | null} */ (
    document.getElementById("insuto-definitions")
  );
  for (const term of document.querySelectorAll(".insuto-term")) {
    term.setAttribute("role", "button");
    term.setAttribute("tabindex", "0");
    term.setAttribute("aria-haspopup", "dialog");
    term.setAttribute("aria-expanded", "false");
  }
  return {
    selector: ".insuto-term",
    async content({ dataset }) {
      const entries = /** @type {HTMLElement[]} */ ([...(template?.content.children ?? [])]);
      const entry = entries.find((each) => each.dataset.term === dataset.term);
      return [...(entry?.children ?? [])].map((each) => document.importNode(each, true));
    },
  };
}
