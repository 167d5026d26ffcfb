/** All that can be searched in one language: it loads each game's index, and merges their results. */

import { Corpus } from "./corpus.js";
import { fold } from "./grammar.js";
import { Reader } from "./query.js";
import { NAMED, rank, saidBy } from "./ranking.js";

/**
 * @typedef {import("./types.js").Index} Index
 * @typedef {{entry: import("./types.js").Entry, index: Index, score: number, said: RegExp}} Result
 */

const VERSION = 2;
const LONGEST_QUERY = 200;
const MOST_RESULTS = 30;
const WEIGHTS = { namedGame: 1.5, noGame: 0.6 };
/** The share of the best score that a result needs to be listed. */
const NEEDED = 0.15;

export class Library {
  /** @type {{corpus: Corpus, reader: Reader}[]} */
  #games = [];

  /** @param {Index} index */
  add(index) {
    if (this.has(index.game)) return;
    const corpus = new Corpus(index);
    this.#games.push({ corpus, reader: new Reader(corpus) });
  }

  /** @param {string} game */
  has(game) {
    return this.#games.some(({ corpus }) => corpus.index.game === game);
  }

  /**
   * @param {string} query
   * @param {string} game The one to search. Without it, the whole site is searched.
   * @returns {Result[]} The best first.
   */
  search(query, game = "") {
    const folded = fold(query.slice(0, LONGEST_QUERY)).trimStart();
    if (!folded) return [];
    const searched = this.#games.filter(({ corpus }) => !game || corpus.index.game === game);
    const all = searched.flatMap(({ corpus, reader }) => {
      const { index } = corpus;
      // A word that any game has is no slip. One that only a manual has may well be, in a game.
      const peers = searched.filter((each) => each.corpus.index.game || !index.game);
      const occurs = (/** @type {string} */ pattern) =>
        peers.some((each) => each.corpus.has(pattern));
      const { text, terms, namesGame } = reader.read(folded, occurs);
      const weight = namesGame ? WEIGHTS.namedGame : index.game ? 1 : WEIGHTS.noGame;
      const said = saidBy(terms);
      return [...rank(corpus, terms, text)].map(([place, score]) => ({
        entry: index.entries[place],
        index,
        score: score * weight,
        said,
      }));
    });
    all.sort(
      (one, other) => other.score - one.score || one.entry.url.localeCompare(other.entry.url),
    );
    // A card that was named outright is no measure of the rest.
    const best = all.find((each) => each.score < NAMED)?.score ?? 0;
    /** @type {Map<string, Result>} */
    const byUrl = new Map();
    for (const result of all.filter((each) => each.score >= best * NEEDED)) {
      if (!byUrl.has(result.entry.url)) byUrl.set(result.entry.url, result);
    }
    return [...byUrl.values()].slice(0, MOST_RESULTS);
  }
}

/**
 * @param {string} language
 * @param {string} game Empty for the pages that belong to none.
 * @returns {Promise<Index>}
 */
export async function fetchIndex(language, game) {
  const name = [game, language, "json"].filter(Boolean).join(".");
  const response = await fetch(new URL(`index/${name}`, import.meta.url));
  const index = await response.json();
  if (index.version !== VERSION) throw new Error(`${name} is of version ${index.version}`);
  return index;
}
