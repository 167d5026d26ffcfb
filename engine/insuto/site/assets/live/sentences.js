/** The engine's sentences, each with a link to its rule. */

/** @import {Link, Notice, Sentence} from "./types.js" */
import { make, nameAsSeen, parts, root, say } from "./page.js";

/** @type {Map<string, Link>} Addresses come from the build alone; the worker only names a rule. */
const links = new Map();

/** @param {Record<string, Link>} known by rule id */
export function learnLinks(known) {
  for (const [rule, link] of Object.entries(known)) links.set(rule, link);
}

/**
 * @param {Sentence} sentence
 * @param {boolean} aside Open the rule in a new tab, where leaving the page would lose one's place.
 * @returns {(Node | string)[]}
 */
export function cite({ text, rule }, aside = false) {
  const link = links.get(rule ?? "");
  if (!link) return [text];
  const href = new URL(link.url, root).href;
  const properties = {
    className: "insuto-cite",
    href,
    title: link.title,
    target: aside ? "_blank" : "",
  };
  const anchor = make("a", properties, link.number || say("rule"));
  if (aside) anchor.dataset.cites = rule ?? "";
  return [text, " ", anchor];
}

/**
 * Why a game has ended: in its own words, or else by the title of the rule.
 * @param {Sentence[]} ending
 */
export function reason([{ rule }, why]) {
  return cite(why ?? { text: links.get(rule ?? "")?.title ?? "", rule, refused: false }, true);
}

/**
 * Readies each part of a diagram that has more to tell: a rule, or a closer look at a card.
 * A tap shows it in place, so that a player can look it up in the middle of a move.
 * @param {Element} diagram
 */
export function linkRules(diagram) {
  for (const each of parts(diagram, "[data-rule]")) {
    const link = links.get(each.dataset.rule ?? "");
    if (!link) continue;
    const { className, title } = each;
    const href = new URL(link.url, root).href;
    const properties = { className, title, ariaLabel: title, href, target: "_blank" };
    const anchor = make("a", properties, ...each.childNodes);
    anchor.dataset.cites = each.dataset.rule;
    nameAsSeen(anchor);
    each.replaceWith(anchor);
  }
  for (const each of parts(diagram, "span.kit-about:has([hidden])")) {
    const ariaLabel = `${each.title}: ?`;
    Object.assign(each, { role: "button", tabIndex: 0, ariaLabel, ariaExpanded: "false" });
  }
}

/**
 * @param {Sentence[]} sentences
 * @param {boolean} aside
 */
export function listItems(sentences, aside = false) {
  return sentences.map((each) =>
    each.refused
      ? make(
          "li",
          { className: "insuto-refused" },
          make("b", {}, say("not-allowed")),
          " ",
          ...cite(each, aside),
        )
      : make("li", {}, ...cite(each, aside)),
  );
}

/**
 * Why a record's moves no longer lead to its last position.
 * @param {Notice} notice
 */
export function divergence({ kind, move, reasons }) {
  return [
    make("p", {}, say(`diverged-${kind}`, { move })),
    ...reasons.map((each) => make("p", {}, ...cite(each, true))),
  ];
}
