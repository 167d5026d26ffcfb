/** Draws results. Neither a query nor an entry is ever read as markup. */

import { fold } from "./grammar.js";

const ROOT = new URL("../../../", import.meta.url);
const EXCERPT = { spaced: 170, unspaced: 85 };

/**
 * One link, which holds all that is said of the result.
 * @param {import("./library.js").Result} result
 */
export function resultItem({ entry, index, said }) {
  const where = new Set([index.title, entry.topic]);
  if (index.title !== entry.title) where.delete(entry.title);
  const number = entry.number ? [span("number", entry.number), " "] : [];
  const link = document.createElement("a");
  link.href = new URL(entry.url, ROOT).href;
  link.append(
    span("title", ...number, ...marked(entry.title, said)),
    " ",
    span("where", [...where].filter(Boolean).join(" › ")),
    " ",
    span("excerpt", ...marked(excerpt(entry.text.split("\n")[0], said), said)),
  );
  const item = document.createElement("li");
  item.append(link);
  return item;
}

/**
 * A rule's opening is its gist, so a later sentence is shown only if it says more of the query.
 * @param {string} text
 * @param {RegExp} said
 */
function excerpt(text, said) {
  const length = /[ぁ-ヺ]/.test(text) ? EXCERPT.unspaced : EXCERPT.spaced;
  const starts = [...text.matchAll(/[.?!] |[。？！] ?/g)].map((end) => end.index + end[0].length);
  const worth = (/** @type {number} */ start) =>
    new Set(fold(text.slice(start, start + length)).match(said)).size - (start ? 1 : 0);
  const start = starts.reduce((best, each) => (worth(each) > worth(best) ? each : best), 0);
  const shown = text.slice(start, start + length);
  if (start + length >= text.length) return shown;
  return shown.replace(/ [!-~]*$/, "").replace(/(?<![.。])$/, "…");
}

/**
 * @param {string} text
 * @param {RegExp} said
 */
function marked(text, said) {
  // Each character must keep its place, so those that would become several are blanked.
  const folded = fold(text.replace(/./g, (each) => (fold(each).length === 1 ? each : " ")));
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const { 0: found, index } of folded.matchAll(said)) {
    const mark = document.createElement("mark");
    mark.textContent = text.slice(index, index + found.length);
    parts.push(text.slice(done, index), mark);
    done = index + found.length;
  }
  return [...parts, text.slice(done)];
}

/**
 * @param {string} name
 * @param {(Node | string)[]} children
 */
function span(name, ...children) {
  const element = document.createElement("span");
  element.className = `insuto-search__${name}`;
  element.append(...children);
  return element;
}
