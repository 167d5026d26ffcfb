/** Respells a query as the pages would write it: kanji for kana, and their own form of a loanword. */

import { KANJI, fold } from "./grammar.js";
import { Loanwords } from "./loanwords.js";
import { findMentions } from "./mentions.js";

/** @typedef {(pattern: string) => boolean} Occurs Whether any page that is searched has it. */

const HAS_KANJI = new RegExp(`[${KANJI}]`);

export class Speller {
  #corpus;
  #grammar;
  #concepts;
  #readings;
  /** @type {Loanwords | undefined} Not made until a query has katakana. */
  #loanwords;

  /**
   * @param {import("./corpus.js").Corpus} corpus
   * @param {import("./grammar.js").Grammar} grammar
   * @param {import("./mentions.js").Concept[]} concepts All that a query may name.
   */
  constructor(corpus, grammar, concepts) {
    this.#corpus = corpus;
    this.#grammar = grammar;
    this.#concepts = concepts;
    // A glossary's readings are rivals of the rest, so that えいきょうりょく is read whole.
    const terms = corpus.index.glossary
      .filter(({ written }) => HAS_KANJI.test(written[0]))
      .map(({ written, asked }) => [fold(written[0]), ...asked.filter(isHiragana)]);
    this.#readings = [...terms, ...grammar.readings].map(([word, ...asked]) => ({
      written: [word],
      asked,
    }));
  }

  /**
   * @param {string} query Folded.
   * @param {Occurs} occurs
   */
  mend(query, occurs) {
    const has = (/** @type {string} */ word) => occurs(this.#grammar.pattern(word));
    const text = findMentions(query, this.#readings, this.#grammar)
      .filter(({ at, end }) => !isInLoanword(query, at, end) && !has(query.slice(at, end)))
      .sort((one, other) => other.at - one.at)
      .reduce(
        (rest, { at, end, concept }) => rest.slice(0, at) + concept.written[0] + rest.slice(end),
        query,
      );
    return /[ァ-ヺ]/.test(text) ? this.#vocabulary().mend(text, has) : text;
  }

  #vocabulary() {
    if (this.#loanwords) return this.#loanwords;
    const { index, text } = this.#corpus;
    const asked = this.#concepts.flatMap((each) => each.asked);
    const titles = index.entries.flatMap((entry) => [entry.title, ...entry.names]).map(fold);
    return (this.#loanwords = new Loanwords(text + asked.join(" "), [...asked, ...titles]));
  }
}

/** @param {string} word */
const isHiragana = (word) => /^[ぁ-ゖー]+$/.test(word);

/**
 * アイテム is no way to type 相手.
 * @param {string} query
 * @param {number} at
 * @param {number} end
 */
const isInLoanword = (query, at, end) =>
  [at, end].some((edge) => edge > 0 && /^[ァ-ー]{2}$/.test(query.slice(edge - 1, edge + 1)));
