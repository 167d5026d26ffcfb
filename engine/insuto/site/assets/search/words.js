/** Splits text into the words to look for. Japanese is split where its script changes. */

import { HIRAGANA, KANJI, KATAKANA, SPACED, toKatakana, wholeWord } from "./grammar.js";

/**
 * @typedef {object} Word
 * @property {string} text
 * @property {number} at Its place in the query.
 * @property {number} end
 * @property {string} pattern
 * @property {number} weight
 * @property {boolean} [isBonus]
 */

const RUNS = new RegExp(
  [
    `(?<spaced>${SPACED})`,
    "\\d+(?:\\.\\d+)*",
    `(?<kanji>[${KANJI}]+)`,
    `(?<katakana>[${KATAKANA}][${KATAKANA}ー]*)`,
    `(?<hiragana>[${HIRAGANA}][${HIRAGANA}ー]*)`,
    "\\p{L}[\\p{L}\\p{M}]*",
  ].join("|"),
  "gu",
);
/** A kanji with the kana that inflects it, which no particle is, or a number with its counter. */
const INFLECTED = new RegExp(
  `[${KANJI}](?![のはがをにでともへやか])[${HIRAGANA}]|\\d+[${KANJI}つ]`,
  "g",
);
const WEIGHTS = { loneKanji: 0.7, kanjiOfCompound: 0.3, hiragana: 0.4, inflected: 0.3 };
const SHORTEST = { kana: 3, beingTyped: 2, abbreviation: 3, misspelt: 5 };

export class Splitter {
  #grammar;
  #occurs;

  /**
   * @param {import("./grammar.js").Grammar} grammar
   * @param {(pattern: string) => boolean} occurs Whether any page has it.
   */
  constructor(grammar, occurs) {
    this.#grammar = grammar;
    this.#occurs = occurs;
  }

  /**
   * @param {string} text Folded.
   * @returns {Word[]}
   */
  split(text) {
    const rest = this.#grammar.withoutFiller(text);
    const words = [...rest.matchAll(RUNS)].flatMap(({ 0: run, index: at, groups = {} }) => {
      if (groups.spaced) return this.#spaced(run, at, at + run.length === text.length);
      if (groups.kanji) return this.#compound(run, at);
      if (groups.katakana) return this.#loanwords(run, at, 2) ?? [this.#word(run, at)];
      if (groups.hiragana) return this.#hiragana(run, at, run === text);
      return [this.#word(run, at)];
    });
    for (const { 0: pair, index } of rest.matchAll(INFLECTED)) {
      words.push({ ...this.#word(pair, index, WEIGHTS.inflected), isBonus: true });
    }
    return words.sort((one, other) => one.at - other.at);
  }

  /**
   * A word that no page has may be cut short, or have one letter wrong.
   * @param {string} text
   * @param {number} at
   * @param {boolean} isLast
   */
  #spaced(text, at, isLast) {
    if (this.#grammar.isFiller(text)) return [];
    const word = this.#word(text, at);
    const guesses = [word.pattern];
    if (text.length >= (isLast ? SHORTEST.beingTyped : SHORTEST.abbreviation)) {
      guesses.push(wholeWord(`${text}${SPACED}`));
    }
    if (text.length >= SHORTEST.misspelt) guesses.push(wholeWord(misspellings(text)));
    return [{ ...word, pattern: guesses.find(this.#occurs) ?? word.pattern }];
  }

  /**
   * Overlapping pairs find a compound and its parts with no dictionary.
   * @param {string} run
   * @param {number} at
   * @returns {Word[]}
   */
  #compound(run, at) {
    if (run.length === 1) return [this.#word(run, at, WEIGHTS.loneKanji)];
    const share = run.length / 2 / (run.length - 1);
    const pairs = [...run.slice(1)].map((_, step) => {
      const pair = this.#word(run.slice(step, step + 2), at + step, share);
      // A pair that no page has most likely straddles two words.
      return { ...pair, isBonus: run.length > 2 && !this.#occurs(pair.pattern) };
    });
    const singles = [...run].map((kanji, step) => ({
      ...this.#word(kanji, at + step, WEIGHTS.kanjiOfCompound),
      isBonus: true,
    }));
    return [...pairs, ...singles];
  }

  /**
   * Hiragana is mostly grammar, but may be a word that the pages write in katakana.
   * @param {string} run
   * @param {number} at
   * @param {boolean} isAlone
   */
  #hiragana(run, at, isAlone) {
    if (run.length < SHORTEST.kana && !isAlone) return [];
    const loanwords = this.#loanwords(toKatakana(run), at, SHORTEST.kana);
    if (loanwords) return loanwords;
    const bare =
      run.length > SHORTEST.kana ? run.replace(/^[はがをにでの]|[はがをにでの]$/g, "") : run;
    const word = this.#word(bare, at + run.indexOf(bare), WEIGHTS.hiragana);
    return [{ ...word, isBonus: !isAlone }];
  }

  /**
   * The longest stretches of some katakana that the pages have, if they make up most of it.
   * @param {string} run
   * @param {number} at
   * @param {number} shortest
   */
  #loanwords(run, at, shortest) {
    if (this.#occurs(this.#grammar.pattern(run))) return [this.#word(run, at)];
    const found = [];
    for (let start = 0; start < run.length; start++) {
      let end = start + shortest - 1;
      const has = (/** @type {number} */ to) =>
        this.#occurs(`(?<![${KATAKANA}ー])${this.#grammar.pattern(run.slice(start, to))}`);
      while (end < run.length && has(end + 1)) end++;
      if (end - start < Math.min(Math.max(shortest, SHORTEST.kana), run.length)) continue;
      found.push(this.#word(run.slice(start, end), at + start));
      start = end - 1;
    }
    const covered = found.reduce((sum, word) => sum + word.text.length, 0);
    return covered * 2 >= run.length ? found : undefined;
  }

  /**
   * @param {string} text
   * @param {number} at
   * @returns {Word}
   */
  #word(text, at, share = 1) {
    const weight = share * this.#grammar.weightOf(text);
    return { text, at, end: at + text.length, weight, pattern: this.#grammar.pattern(text) };
  }
}

/**
 * A pattern for a word with one letter added, dropped, changed or swapped, but not its first.
 * @param {string} word
 */
function misspellings(word) {
  const slips = [...word.slice(1)].flatMap((letter, step) => {
    const [before, after] = [word.slice(0, step + 1), word.slice(step + 2)];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return [`${before}[a-z]?${after}`, `${before}[a-z]${letter}${after}`, swapped];
  });
  return `(?:${slips.join("|")})s?`;
}
