/** @import {Source} from "./popup.js" */

const HEADING = "h1, h2, h3, h4, h5, h6";
/** A preview is the rule's own words. Its examples and tools are a link away. */
const SHOWN = `p, ul, ol, dl, table, blockquote, .admonition, .md-typeset__scrollwrap,
  .insuto-card, .insuto-chart:not(.insuto-filtered)`;

/** @type {Map<string, Promise<Document>>} By path. */
const pages = new Map([[location.pathname, Promise.resolve(document)]]);

/** @param {string} path */
function pageAt(path) {
  const page =
    pages.get(path) ??
    fetch(path)
      .then((response) => response.text())
      .then((html) => new DOMParser().parseFromString(html, "text/html"));
  pages.set(path, page);
  page.catch(() => pages.delete(path));
  return page;
}

/**
 * A copy of part of another page, fit to be shown on this one.
 * @param {Element} part
 * @param {string} base the address of its own page
 */
function borrow(part, base) {
  const copy = document.importNode(part, true);
  for (const each of copy.querySelectorAll(".headerlink, .insuto-former")) each.remove();
  for (const term of copy.querySelectorAll(".insuto-term")) term.replaceWith(...term.childNodes);
  for (const each of [copy, ...copy.querySelectorAll("[id], [href], [src]")]) {
    each.removeAttribute("id");
    for (const name of ["href", "src"]) {
      const url = each.getAttribute(name);
      if (url !== null) each.setAttribute(name, new URL(url, base).href);
    }
  }
  return copy;
}

/**
 * @param {string} part
 * @param {Node[]} children
 */
function paragraph(part, ...children) {
  const made = Object.assign(document.createElement("p"), { className: `insuto-popup__${part}` });
  made.append(...children);
  return made;
}

/**
 * The rule that a link leads to.
 * @returns {Source}
 */
export function previews() {
  const textContent = document.getElementById("insuto-popup")?.dataset.openRule;
  return {
    selector: "a[data-cites], a.insuto-cite",
    async content(link) {
      const { pathname, hash, href, target } = /** @type {HTMLAnchorElement} */ (link);
      link.removeAttribute("title"); // The browser's tooltip would cover the preview.
      const heading = (await pageAt(pathname)).getElementById(hash.slice(1));
      if (!heading) return [];
      const parts = [paragraph("title", ...borrow(heading, href).childNodes)];
      /** @type {Element[]} */
      const text = [];
      let next = heading.nextElementSibling;
      for (; next && !next.matches(HEADING); next = next.nextElementSibling) {
        if (next.matches(SHOWN) && !next.matches(".insuto-signpost")) text.push(borrow(next, href));
      }
      const onward = Object.assign(document.createElement("a"), { href, target, textContent });
      return [...parts, ...text, paragraph("more", onward)];
    },
  };
}

/**
 * What a "?" on a live board holds, such as the whole of a card.
 * @returns {Source}
 */
export function boardDetails() {
  return {
    selector: '.kit-about[role="button"]',
    async content({ children }) {
      return [...children].map((each) =>
        Object.assign(document.importNode(each, true), { hidden: false }),
      );
    },
  };
}
