/** How words are compared: what is ignored in them, and the patterns that find them in a text. */

const LETTERS = "a-z\\u00df-\\u024f\\u0370-\\u052f";
export const KANJI = "\\u3005\\u3400-\\u9fff";
export const HIRAGANA = "\\u3041-\\u3096";
export const KATAKANA = "\\u30a1-\\u30fa";
/** A word of a script that puts spaces between words. */
export const SPACED = `[${LETTERS}]+`;
const IS_SPACED = new RegExp(`^${SPACED}$`);
const PIECES = new RegExp(`${SPACED}|\\d+(?:\\.\\d+)*|[^${LETTERS}\\d\\s\\p{P}\\p{S}]+`, "gu");
const SHORTEST_STEM = 3;
const FAINT = 0.5;
const NUMERALS = "一二三四五六七八九";
/** A kanji numeral that counts something, unlike those in 一部 and 同一ヘクス. */
const COUNT =
  /(?<![同統唯十])[一二三四五六七八九](?=[人個枚回点社つ倍段年周位隻体色種列ァ-ヺ]|[か箇][年国月所])/g;

/**
 * Without differences of width, case or accent, or in how a count is written: 五ヵ年 is 5カ年.
 * @param {string} text
 */
export function fold(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u00e0-\u017f]/g, (letter) => letter.normalize("NFD")[0])
    .replaceAll("’", "'")
    .replace(COUNT, (numeral) => `${NUMERALS.indexOf(numeral) + 1}`)
    .replace(/(?<=[\d何])[ヵヶケか箇](?=[年国月所])/g, "カ");
}

/** @param {string} text */
export const toKatakana = (text) =>
  text.replace(/[\u3041-\u3096]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

/** @param {string} word */
const isSpaced = (word) => IS_SPACED.test(word);

/** @param {string} pattern */
export const wholeWord = (pattern) => `(?<![${LETTERS}])(?:${pattern})(?![${LETTERS}])`;

export class Grammar {
  #ending;
  #stem;
  #filler;
  #faint;
  #unspacedFiller;

  /** @param {import("./types.js").Index} index */
  constructor({ grammars: languages, readings, synonyms }) {
    this.#ending = `(?:${languages.flatMap((each) => each.endings).join("|")})`;
    this.#stem = new RegExp(`^(.{${SHORTEST_STEM},}?)${this.#ending}$`);
    const filler = languages.flatMap((each) => each.filler).map(fold);
    this.#filler = new Set(filler);
    this.#faint = new Set(languages.flatMap((each) => each.faint).map(fold));
    this.#unspacedFiller = filler.filter((word) => !isSpaced(word)).sort(longestFirst);
    const group = (/** @type {string} */ line) => fold(line).split(/\s*,\s*/);
    /** Groups of ways to write one word. */
    this.spellings = languages[0].spellings.map(group);
    /** Words, each followed by other ways to type it. */
    this.readings = [...languages[0].readings, ...readings].map(group);
    /** Groups of words that mean much the same. */
    this.synonyms = [...languages[0].synonyms, ...synonyms].map(group);
  }

  /**
   * Some phrases, and each of them with a word spelt another way: "black die" and "black dice".
   * @param {string[]} phrases
   */
  respell(phrases) {
    const others = phrases.flatMap((phrase) =>
      this.spellings.flatMap((group) => {
        const has = (/** @type {string} */ word) =>
          /^[ -~]/.test(word) ? phrase.split(" ").includes(word) : phrase.includes(word);
        const used = group.find(has);
        return used ? group.map((word) => phrase.replace(used, word)) : [];
      }),
    );
    return [...new Set([...phrases, ...others])];
  }

  /**
   * How much a word says of what is sought. A question's numbers are often only its own case.
   * @param {string} word
   */
  weightOf(word) {
    return this.#faint.has(word) || /^\d+$/.test(word) ? FAINT : 1;
  }

  /** @param {string} word */
  isFiller(word) {
    return this.#filler.has(word);
  }

  /**
   * Blanks the filler that no spaces set apart. Every other character keeps its place.
   * @param {string} text
   */
  withoutFiller(text) {
    const blank = (/** @type {string} */ rest, /** @type {string} */ word) =>
      rest.replaceAll(word, " ".repeat(word.length));
    return this.#unspacedFiller.reduce(blank, text);
  }

  /**
   * Finds a folded word or phrase with any endings, and however it is spaced or hyphenated.
   * @param {string} phrase
   */
  pattern(phrase) {
    const pieces = phrase.match(PIECES) ?? [];
    if (!pieces.length) return "(?!)";
    const body = pieces.map((piece) => this.#piece(piece)).join("[-\\s'・/]?");
    const before = isSpaced(pieces[0] ?? "") ? `(?<![${LETTERS}])` : "";
    return before + body + (isSpaced(pieces.at(-1) ?? "") ? `(?![${LETTERS}])` : "");
  }

  /** @param {string} piece It holds nothing that is special in a pattern, but a number's dots. */
  #piece(piece) {
    if (/^\d/.test(piece)) return `(?<!\\d\\.?)${piece.replaceAll(".", "\\.")}(?!\\.?\\d)`;
    // Katakana is written with or without dots between words, and a last long vowel.
    if (!isSpaced(piece)) {
      return piece.replace(/(?<=[ァ-ー]{3})ー$/, "ー?").replace(/(?<=[ァ-ー])(?=[ァ-ヺ])/g, "・?");
    }
    if (piece.length < 2) return piece;
    if (piece.length < SHORTEST_STEM) return `${piece}s?`;
    return `${this.#stem.exec(piece)?.[1] ?? piece}${this.#ending}?`;
  }
}

/**
 * @param {string} one
 * @param {string} other
 */
const longestFirst = (one, other) => other.length - one.length;
