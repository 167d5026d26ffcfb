/** Scores one game's entries by how much of a query they answer, so that games can be compared. */

import { fold } from "./grammar.js";

/**
 * @typedef {import("./types.js").Term} Term
 * @typedef {import("./corpus.js").Corpus} Corpus
 */

/** BM25's k1: how soon saying a word again stops counting. */
const SATURATION = 3;
const KINDS = { rule: 1, card: 0.85, prose: 0.5, term: 0.6, row: 0.4 };
/** What a rule takes of the score of a case that explains it: as its chief rule, or as another. */
const INHERITED = { chief: 0.75, other: 0.45 };
/** What is added for a title that the query says all of. */
const WHOLE_TITLE = 0.3;
/** What is added for a title that reads just as the query does, grammar and all. */
const SAME_WORDING = 0.9;
/** How many of the best entries have their titles compared with the query. */
const SHORTLIST = 60;
/** What a rule that matches both by itself and through a case takes of the lesser score. */
const AGREEMENT = 0.1;
/** What a card scores when the query is its name: more than anything else can. */
export const NAMED = 5;

/**
 * @param {Corpus} corpus
 * @param {Term[]} terms
 * @param {string} query Whole, since a card's name may be all filler.
 * @returns {Map<number, number>} By the entry's place.
 */
export function rank(corpus, terms, query) {
  const { entries } = corpus.index;
  const fits = match(corpus, terms);
  const said = saidBy(terms);
  /** @type {Map<number, number>} */
  const inherited = new Map();
  /** Terms that are the whole query, and cards that it names in full. They rank as rules do. */
  const singledOut = new Set();
  const isOneTerm = terms.filter((term) => !term.isBonus).length === 1;
  const pairs = letterPairs(query);
  const ordered = [...fits].sort(([, one], [, other]) => other - one);
  for (const [order, [place, plainFit]] of ordered.entries()) {
    const { kind, title, names, exact, phrasings, rules } = entries[place];
    const titles = order < SHORTLIST ? [title, ...names, ...phrasings].map(fold) : [];
    const share = Math.max(0, ...titles.map((each) => shareSaid(each, said)));
    const likeness = Math.max(0, ...titles.map((each) => overlap(pairs, letterPairs(each))));
    const fit = plainFit * (1 + WHOLE_TITLE * share ** 2 + SAME_WORDING * likeness);
    fits.set(place, fit);
    const isNamed = order < SHORTLIST && exact.some((name) => shareSaid(fold(name), said) === 1);
    if (isNamed || (kind === "term" && isOneTerm && share === 1)) singledOut.add(place);
    for (const [at, rule] of rules.entries()) {
      raise(inherited, rule, fit * (at ? INHERITED.other : INHERITED.chief));
    }
  }
  const scores = [...new Set([...fits.keys(), ...inherited.keys()])].map((place) => {
    const [own, lent] = [fits.get(place) ?? 0, inherited.get(place) ?? 0];
    const fit = Math.max(own, lent) + AGREEMENT * Math.min(own, lent);
    const standing = KINDS[singledOut.has(place) ? "rule" : entries[place].kind];
    return /** @type {const} */ ([place, fit * standing]);
  });
  const named = corpus.named(query).map((place) => /** @type {const} */ ([place, NAMED]));
  return new Map([...scores, ...named]);
}

/**
 * BM25, as a share of what an entry that said everything would score.
 * @param {Corpus} corpus
 * @param {Term[]} terms
 */
function match(corpus, terms) {
  const total = corpus.index.entries.length;
  // As if no game were small, since in a few entries no word is rare.
  const rarityOf = (/** @type {number} */ count) => Math.log(1 + (total + 50) / (count + 0.5));
  /** @type {Map<number, number>} */
  const sums = new Map();
  let ideal = 0;
  for (const term of terms) {
    const found = term.forms.map((form) => corpus.find(form.pattern));
    // A word is as common as its commonest synonym, however seldom the pages use the word itself.
    const rarity = rarityOf(Math.max(...found.map((each) => each.size)));
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const [at, amounts] of found.entries()) {
      const worth = term.weight * term.forms[at].weight * rarity;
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
  return 1 - letters(title.replace(said, "")) / (letters(title) || 1);
}

/** @param {string} text */
function letterPairs(text) {
  const letters = text.replace(/[\s\p{P}]/gu, "");
  return new Set([...letters.slice(1)].map((_, at) => letters.slice(at, at + 2)));
}

/**
 * Dice's coefficient.
 * @param {Set<string>} one
 * @param {Set<string>} other
 */
const overlap = (one, other) =>
  (2 * [...one].filter((each) => other.has(each)).length) / (one.size + other.size || 1);

/**
 * @param {Map<number, number>} scores
 * @param {number} place
 * @param {number} score
 */
function raise(scores, place, score) {
  scores.set(place, Math.max(scores.get(place) ?? 0, score));
}
