/** All that can be searched in one language: it loads each game's index, and merges their results. */

import { Grammar, fold } from "./grammar.js";
import { Reader } from "./query.js";
import { rank, saidBy } from "./ranking.js";
import { Shelf } from "./shelf.js";
import { Splitter } from "./words.js";

/**
 * @typedef {import("./types.js").Index} Index
 * @typedef {{entry: import("./types.js").Entry, index: Index, score: number, said: RegExp}} Result
 */

const VERSION = 1;
const LONGEST_QUERY = 200;
const MOST_RESULTS = 30;
const WEIGHTS = { namedGame: 1.5, noGame: 0.6 };
/** Shares of the best score: what a result needs to be listed, and to go first as the game in hand. */
const NEEDED = { listed: 0.25, first: 0.45 };

export class Library {
  #grammar;
  /** @type {{shelf: Shelf, reader: Reader}[]} */
  #shelves = [];

  /** @param {Index} common The index of the pages that belong to no game. */
  constructor(common) {
    this.#grammar = new Grammar(common.grammars ?? []);
    this.add(common);
  }

  /** @param {Index} index */
  add(index) {
    if (this.has(index.game)) return;
    const shelf = new Shelf(index);
    // A word that any game has is no slip. One that only a manual has may well be, in a game.
    const occurs = (/** @type {string} */ pattern) =>
      this.#shelves.some(
        (each) => (each.shelf.index.game || !index.game) && each.shelf.has(pattern),
      );
    const splitter = new Splitter(this.#grammar, occurs);
    this.#shelves.push({ shelf, reader: new Reader(shelf, this.#grammar, splitter) });
  }

  /** @param {string} game */
  has(game) {
    return this.#shelves.some(({ shelf }) => shelf.index.game === game);
  }

  /**
   * @param {string} query
   * @param {string} game The one that the reader is in, if any.
   * @returns {Result[]} The best first.
   */
  search(query, game = "") {
    const folded = fold(query.slice(0, LONGEST_QUERY)).trimStart();
    if (!folded) return [];
    const all = this.#shelves.flatMap(({ shelf, reader }) => {
      const { index } = shelf;
      const { terms, namesGame } = reader.read(folded);
      const weight = namesGame ? WEIGHTS.namedGame : index.game ? 1 : WEIGHTS.noGame;
      const said = saidBy(terms);
      return [...rank(shelf, terms, folded)].map(([place, score]) => ({
        entry: index.entries[place],
        index,
        score: score * weight,
        said,
      }));
    });
    all.sort(
      (one, other) => other.score - one.score || one.entry.url.localeCompare(other.entry.url),
    );
    const reaches = (/** @type {Result} */ result, /** @type {number} */ share) =>
      result.score >= all[0].score * share;
    const first = all.filter(
      (each) => game && each.index.game === game && reaches(each, NEEDED.first),
    );
    /** @type {Map<string, Result>} */
    const byUrl = new Map();
    for (const result of [...first, ...all.filter((each) => reaches(each, NEEDED.listed))]) {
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
