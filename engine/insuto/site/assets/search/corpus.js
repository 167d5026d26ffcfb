/** One game's entries, as one long text that a pattern can be run over. */

import { fold, toKatakana } from "./grammar.js";

/** @typedef {import("./types.js").Entry} Entry */

/**
 * BM25F: what a match in each part of an entry is worth, and how far the part's length dilutes it.
 * @type {{of: (entry: Entry) => string, weight: number, dilution: number}[]}
 */
const FIELDS = [
  { of: (entry) => entry.title, weight: 3, dilution: 0.3 },
  { of: (entry) => [entry.number, ...entry.names].join(" / "), weight: 2, dilution: 0.3 },
  { of: (entry) => entry.phrasings.join(" / "), weight: 2, dilution: 0.2 },
  { of: (entry) => entry.topic, weight: 1.5, dilution: 0 },
  { of: (entry) => entry.text, weight: 1, dilution: 0.6 },
  { of: (entry) => entry.asides, weight: 0.8, dilution: 0.4 },
];
const REMEMBERED = 2000;

/**
 * A name without its spaces, its punctuation, its article or its kind of kana.
 * @param {string} name
 */
const bare = (name) => toKatakana(fold(name).replace(/^the /, "")).replace(/[\s\p{P}\p{S}]/gu, "");

export class Corpus {
  /** @type {number[]} Where each field of each entry ends in the text. */
  #ends = [];
  /** @type {number[]} What one match in it is worth. */
  #worths;
  /** @type {Map<string, Map<number, number>>} A query is mostly the last one, and a letter. */
  #found = new Map();
  /** @type {Map<string, number[]>} The places of the cards that have each name. */
  #cards = new Map();

  /** @param {import("./types.js").Index} index */
  constructor(index) {
    this.index = index;
    const lines = index.entries.flatMap((entry) => FIELDS.map((field) => field.of(entry)));
    this.text = `${fold(lines.map((line) => line.replaceAll("\n", " ")).join("\n"))}\n`;
    for (const { index: end } of this.text.matchAll(/\n/g)) this.#ends.push(end);
    const means = FIELDS.map((_, field) => {
      const own = lines.filter((line, at) => line && at % FIELDS.length === field);
      return own.reduce((sum, line) => sum + line.length, 0) / own.length || 1;
    });
    this.#worths = lines.map((line, at) => {
      const { weight, dilution } = FIELDS[at % FIELDS.length];
      return weight / (1 - dilution + (dilution * line.length) / means[at % FIELDS.length]);
    });
    for (const [place, { exact }] of index.entries.entries()) {
      for (const name of exact.map(bare)) {
        this.#cards.set(name, [...(this.#cards.get(name) ?? []), place]);
      }
    }
  }

  /**
   * The places of the cards whose whole name this is.
   * @param {string} query
   */
  named(query) {
    return this.#cards.get(bare(query)) ?? [];
  }

  /** @param {string} pattern */
  has(pattern) {
    return this.find(pattern).size > 0;
  }

  /**
   * How much each entry says it, by the entry's place. Those that do not are left out.
   * @param {string} pattern
   */
  find(pattern) {
    const known = this.#found.get(pattern);
    if (known) return known;
    /** @type {Map<number, number>} */
    const amounts = new Map();
    let line = 0;
    for (const { index } of this.text.matchAll(new RegExp(pattern, "g"))) {
      while (this.#ends[line] < index) line++;
      const place = Math.floor(line / FIELDS.length);
      amounts.set(place, (amounts.get(place) ?? 0) + this.#worths[line]);
    }
    if (this.#found.size >= REMEMBERED) this.#found.clear();
    this.#found.set(pattern, amounts);
    return amounts;
  }
}
