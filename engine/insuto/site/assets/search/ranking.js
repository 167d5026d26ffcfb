/** Scores one game's entries by how much of a query they answer, so that games can be compared. */

import { fold } from "./grammar.js";

/**
 * @typedef {import("./types.js").Term} Term
 * @typedef {import("./shelf.js").Shelf} Shelf
 */

/** BM25's k1: how soon saying a word again stops counting. */
const SATURATION = 2;
const KINDS = { rule: 1, card: 0.85, prose: 0.65, term: 0.6, row: 0.4 };
/** What a rule takes of the score of a case that explains it: as its chief rule, or as another. */
const INHERITED = { chief: 0.75, other: 0.45 };
/** What is added for a title that the query says all of. */
const WHOLE_TITLE = 0.4;
/** What a rule that matches both by itself and through a case takes of the lesser score. */
const AGREEMENT = 0.25;
/** What a card scores when the query is its name: more than anything else can. */
const NAMED = 4;

/**
 * @param {Shelf} shelf
 * @param {Term[]} terms
 * @param {string} query As it was typed, since a card's name may be all filler.
 * @returns {Map<number, number>} By the entry's place.
 */
export function rank(shelf, terms, query) {
  const { entries } = shelf.index;
  const fits = match(shelf, terms);
  const said = saidBy(terms);
  /** @type {Map<number, number>} */
  const inherited = new Map();
  /** Glossary terms that are the whole query. They rank as rules do. */
  const defined = new Set();
  const isOneTerm = terms.filter((term) => !term.isBonus).length === 1;
  for (const [place, plainFit] of fits) {
    const { kind, title, names, rules } = entries[place];
    const share = Math.max(...[title, ...names].map((name) => shareSaid(name, said)));
    const fit = plainFit * (1 + WHOLE_TITLE * share ** 2);
    fits.set(place, fit);
    if (kind === "term" && isOneTerm && share === 1) defined.add(place);
    for (const [order, rule] of rules.entries()) {
      raise(inherited, rule, fit * (order ? INHERITED.other : INHERITED.chief));
    }
  }
  const scores = [...new Set([...fits.keys(), ...inherited.keys()])].map((place) => {
    const [own, lent] = [fits.get(place) ?? 0, inherited.get(place) ?? 0];
    const fit = Math.max(own, lent) + AGREEMENT * Math.min(own, lent);
    const standing = KINDS[defined.has(place) ? "rule" : entries[place].kind];
    return /** @type {const} */ ([place, fit * standing]);
  });
  const named = shelf.named(query).map((place) => /** @type {const} */ ([place, NAMED]));
  return new Map([...scores, ...named]);
}

/**
 * BM25, as a share of what an entry that said everything would score.
 * @param {Shelf} shelf
 * @param {Term[]} terms
 */
function match(shelf, terms) {
  const total = shelf.index.entries.length;
  // As if no game were small, since in a few entries no word is rare.
  const rarityOf = (/** @type {number} */ count) => Math.log(1 + (total + 50) / (count + 0.5));
  /** @type {Map<number, number>} */
  const sums = new Map();
  let ideal = 0;
  for (const term of terms) {
    const found = term.forms.map((form) => shelf.find(form.pattern));
    const rarity = rarityOf(found[0].size || Math.max(...found.map((each) => each.size)));
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const [at, amounts] of found.entries()) {
      const worth = term.weight * term.forms[at].weight * Math.min(rarity, rarityOf(amounts.size));
      for (const [place, amount] of amounts) {
        raise(best, place, (worth * amount) / (amount + SATURATION));
      }
    }
    for (const [place, score] of best) sums.set(place, (sums.get(place) ?? 0) + score);
    if (term.isBonus && terms.some((each) => !each.isBonus)) continue;
    ideal += term.weight * rarity;
  }
  for (const [place, sum] of sums) sums.set(place, sum / ideal);
  return sums;
}

/**
 * Finds whatever the query itself says.
 * @param {Term[]} terms
 */
export function saidBy(terms) {
  const asked = terms.filter((term) => !term.isBonus);
  const patterns = (asked.length ? asked : terms).map((term) => term.forms[0].pattern);
  return new RegExp(patterns.join("|") || "(?!)", "g");
}

/**
 * @param {string} title
 * @param {RegExp} said
 */
function shareSaid(title, said) {
  const letters = (/** @type {string} */ text) => text.replace(/[\s\p{P}]/gu, "").length;
  const folded = fold(title);
  return 1 - letters(folded.replace(said, "")) / (letters(folded) || 1);
}

/**
 * @param {Map<number, number>} scores
 * @param {number} place
 * @param {number} score
 */
function raise(scores, place, score) {
  scores.set(place, Math.max(scores.get(place) ?? 0, score));
}
