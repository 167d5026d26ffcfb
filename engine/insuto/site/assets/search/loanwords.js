/** Mends katakana that the pages do not have: it may be spelt another way, or be an English name. */

import { KATAKANA } from "./grammar.js";
import { soundsLike } from "./sounds.js";

const WORD = new RegExp(`[${KATAKANA}][${KATAKANA}ー]+`, "g");
const RUN = new RegExp(`[${KATAKANA}][${KATAKANA}ー・]+[${KATAKANA}ー]`, "g");
const SHORTEST = { part: 2, guessed: 3, misspelt: 5 };
/** No name is longer. */
const LONGEST = 40;

export class Loanwords {
  #known;
  /** @type {Map<string, string>} */
  #byOutline = new Map();
  #names;

  /**
   * @param {string} text All that a game's pages, glossary and synonyms say, folded.
   * @param {string[]} names Its titles and terms in every language, folded.
   */
  constructor(text, names) {
    this.#known = new Set(text.match(WORD));
    for (const word of this.#known) {
      if (!this.#byOutline.has(outline(word))) this.#byOutline.set(outline(word), word);
    }
    this.#names = [...new Set(names)].filter((name) => /[a-z]/.test(name)).join("\n");
  }

  /**
   * @param {string} query Folded.
   * @param {(katakana: string) => boolean} occurs Whether any page has it.
   */
  mend(query, occurs) {
    return query.replace(RUN, (run) => {
      const word = run.replaceAll("・", "");
      if (word.length > LONGEST || this.#known.has(word) || occurs(word)) return run;
      if (this.#isCompound(word)) return this.#wholeName(word) ?? run;
      return this.#guess(word) ?? this.#guessPart(word) ?? run;
    });
  }

  /**
   * Whether it is made of known words.
   * @param {string} run
   */
  #isCompound(run) {
    const ends = [0];
    for (let end = SHORTEST.part; end <= run.length; end++) {
      if (ends.some((start) => this.#known.has(run.slice(start, end)))) ends.push(end);
    }
    return ends.includes(run.length);
  }

  /** @param {string} word */
  #guess(word) {
    if (word.length < SHORTEST.guessed) return undefined;
    const sought = outline(word);
    return (
      this.#byOutline.get(sought) ??
      this.#wholeName(word) ??
      this.#names.match(soundsLike(word))?.[0] ??
      this.#oneSlipFrom(sought)
    );
  }

  /**
   * An unknown word may be joined to a known one, on either side.
   * @param {string} run
   */
  #guessPart(run) {
    for (let size = run.length - SHORTEST.guessed; size >= SHORTEST.guessed; size--) {
      const [head, tail] = [run.slice(0, size), run.slice(-size)];
      const after = this.#known.has(head) && this.#guess(run.slice(size));
      if (after) return head + after;
      const before = this.#known.has(tail) && this.#guess(run.slice(0, -size));
      if (before) return before + tail;
    }
    return undefined;
  }

  /** @param {string} word */
  #wholeName(word) {
    const name = new RegExp(`^\\W?(?:the |an? )?(${soundsLike(word)})\\W?$`, "m");
    return name.exec(this.#names)?.[1];
  }

  /** @param {string} sought An outline. */
  #oneSlipFrom(sought) {
    if (sought.length < SHORTEST.misspelt - 1) return undefined;
    const near = [...this.#byOutline].find(
      ([other]) =>
        Math.max(other.length, sought.length) >= SHORTEST.misspelt && isOneSlip(other, sought),
    );
    return near?.[1];
  }
}

/**
 * A word without what writers differ on: long vowels, small kana, ヴ, and the marks of voicing.
 * @param {string} word
 */
function outline(word) {
  return word
    .replace(
      /ヴ([ァィェォ]?)/g,
      (_, vowel) => "ブバビベボ"["ァィェォ".indexOf(vowel) + vowel.length],
    )
    .replace(/[ァィゥェォャュョ]/g, (small) => String.fromCharCode(small.charCodeAt(0) + 1))
    .normalize("NFD")
    .replace(/[ーッ\u3099\u309a]|(?<=[エケセテネヘメレ])イ|(?<=[オコソトノホモヨロ])ウ/g, "");
}

/**
 * Whether one letter was added, dropped, changed or swapped with the next.
 * @param {string} one
 * @param {string} other
 */
function isOneSlip(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const agree = (/** @type {number} */ mine, /** @type {number} */ theirs) =>
    one.slice(at + mine) === other.slice(at + theirs);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at] && agree(2, 2);
  return agree(1, 1) || agree(1, 0) || agree(0, 1) || isSwap;
}
