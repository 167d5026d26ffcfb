/** Reads a query as one game would understand it: by its glossary, and by everyday synonyms. */

import { fold, isSpaced, toKatakana } from "./grammar.js";

/**
 * @typedef {import("./types.js").Term} Term
 * @typedef {import("./words.js").Word} Word
 * @typedef {{written: string[], asked: string[]}} Concept
 * @typedef {{at: number, end: number, form: string, concept: Concept}} Mention
 */

const WEIGHTS = {
  synonym: 0.7,
  standIn: 0.85,
  partOfTerm: 0.8,
  wordsOfTerm: 0.7,
  neighbours: 0.15,
};
/** How many characters may part two words that count as neighbours. */
const NEAR = 12;
/** A shorter reading turns up inside other words by chance. */
const SAFE_READING = 4;

export class Reader {
  #grammar;
  #splitter;
  #shelf;
  #glossary;
  #synonyms;
  #game;

  /**
   * @param {import("./shelf.js").Shelf} shelf
   * @param {import("./grammar.js").Grammar} grammar
   * @param {import("./words.js").Splitter} splitter
   */
  constructor(shelf, grammar, splitter) {
    this.#shelf = shelf;
    this.#grammar = grammar;
    this.#splitter = splitter;
    const glossary = shelf.index.glossary.map(({ written, asked }) => ({
      written: grammar.respell(written.map(fold)),
      asked: grammar.respell(asked.map(fold)),
    }));
    const spellings = grammar.spellings.map((group) => ({ written: group, asked: group }));
    this.#glossary = [...glossary, ...spellings];
    this.#synonyms = grammar.synonyms.map((group) => ({ written: group, asked: group }));
    // A game is also known by the first word of its name.
    const names = shelf.index.names.map(fold);
    const short = names.flatMap((name) => name.match(/^[^-\s・:]{4,}/) ?? []);
    this.#game = { written: [], asked: [...names, ...short] };
  }

  /**
   * @param {string} query Folded.
   * @returns {{terms: Term[], namesGame: boolean}}
   */
  read(query) {
    const [name] = this.#mentions(query, [this.#game]);
    const rest = name ? blank(query, name) : query;
    const terms = this.#terms(rest);
    // A query that is only a game's name, or only filler, is taken at its word.
    if (!terms.length) terms.push({ weight: 1, forms: [this.#form([query], 1)] });
    return { terms, namesGame: Boolean(name) };
  }

  /** @param {string} query */
  #terms(query) {
    const mentions = this.#mentions(query, this.#glossary);
    const rest = mentions.reduce(blank, query);
    const synonyms = this.#mentions(query, this.#synonyms, true);
    const words = this.#splitter.split(rest);
    /** @type {(Term & {at: number})[]} */
    const terms = [
      ...mentions.map(({ at, end, concept }) => ({
        at,
        weight: this.#grammar.weightOf(concept.written[0]),
        forms: this.#withSynonyms(
          this.#form(concept.written, 1),
          synonyms.filter((each) => each.at <= at && end <= each.end),
        ),
      })),
      ...words.map((word) => ({ ...word, forms: this.#forms(word, synonyms) })),
    ].sort((one, other) => one.at - other.at);
    // A phrase such as "have to" is all filler, and yet means something.
    const unspoken = synonyms
      .filter((each) => !terms.some((term) => !term.isBonus && covers(each, term.at)))
      .map(({ concept }) => bonus([this.#form(concept.written, 1)], WEIGHTS.synonym));
    const parts = mentions.flatMap((mention) => this.#wordsOfTerm(mention));
    return distinct([...terms, ...unspoken, ...parts, ...neighbours(terms)]);
  }

  /**
   * @param {Word} word
   * @param {Mention[]} synonyms
   */
  #forms(word, synonyms) {
    const own = synonyms.filter((each) => !word.isBonus && covers(each, word.at));
    const forms = this.#withSynonyms({ pattern: word.pattern, weight: 1 }, own);
    // A word that the pages lack may be part of a reading, a variant or another language's term.
    if (word.text.length > 2 && !this.#shelf.has(word.pattern)) {
      const part = new RegExp(toKatakana(word.pattern));
      const whole = this.#glossary.filter(({ asked }) =>
        asked.some((form) => part.test(toKatakana(form))),
      );
      forms.push(...whole.map(({ written }) => this.#form(written, WEIGHTS.partOfTerm)));
    }
    return forms;
  }

  /**
   * Where the pages never use a word, its synonyms are all there is, and count for more.
   * @param {import("./types.js").Form} form
   * @param {Mention[]} synonyms
   */
  #withSynonyms(form, synonyms) {
    const weight = this.#shelf.has(form.pattern) ? WEIGHTS.synonym : WEIGHTS.standIn;
    const words = synonyms.flatMap(({ concept }) => concept.written);
    return [form, ...words.map((word) => this.#form([word], weight))];
  }

  /**
   * Pages often shorten a term of several words.
   * @param {Mention} mention
   */
  #wordsOfTerm({ form, concept }) {
    return [...new Set([form, concept.written[0]])].flatMap((phrase) => {
      const words = this.#splitter.split(`${phrase} `).filter((word) => !word.isBonus);
      const share = WEIGHTS.wordsOfTerm / words.length;
      return words.length > 1 ? words.map((word) => bonus([{ ...word, weight: 1 }], share)) : [];
    });
  }

  /**
   * Where the query names any of some concepts. Of two names that overlap, the longer counts.
   * @param {string} query
   * @param {Concept[]} concepts
   */
  #mentions(query, concepts, mayOverlap = false) {
    const text = toKatakana(query);
    /** @type {Mention[]} */
    const found = [];
    for (const concept of concepts) {
      for (const form of concept.asked) {
        const sought = toKatakana(form);
        if (!text.includes(sought.slice(0, isSpaced(sought.slice(0, 2)) ? 2 : 1))) continue;
        const match = new RegExp(this.#grammar.pattern(sought)).exec(text);
        if (!match || isAccident(query, match)) continue;
        found.push({ at: match.index, end: match.index + match[0].length, form, concept });
      }
    }
    found.sort((one, other) => other.end - other.at - (one.end - one.at));
    /** @type {Mention[]} */
    const kept = [];
    for (const each of found) {
      const rivals = kept.filter((other) => each.at < other.end && other.at < each.end);
      if (rivals.every((other) => mayOverlap && other.concept !== each.concept)) kept.push(each);
    }
    return kept;
  }

  /**
   * @param {string[]} phrases
   * @param {number} weight
   */
  #form(phrases, weight) {
    return { pattern: phrases.map((each) => this.#grammar.pattern(each)).join("|"), weight };
  }
}

/**
 * Whether a few kana only happen to spell a word, in the middle of others.
 * @param {string} query
 * @param {RegExpExecArray} match
 */
function isAccident(query, { 0: found, index }) {
  if (found.length >= SAFE_READING) return false;
  const before = query.slice(Math.max(index - 1, 0), index + found.length);
  return index > 0 && /^(?![はがをにでの])[ぁ-ゖ]+$/.test(before);
}

/**
 * Words that stand together in the query count for more where they do so on the page.
 * @param {Term[]} terms In the query's order.
 */
function neighbours(terms) {
  const patterns = terms.filter((term) => !term.isBonus).map((term) => term.forms[0].pattern);
  return patterns.slice(1).map((second, at) => {
    const pattern = `(?:${patterns[at]})[^.。\\n]{0,${NEAR}}?(?:${second})`;
    return bonus([{ pattern, weight: 1 }], WEIGHTS.neighbours);
  });
}

/**
 * @param {Term["forms"]} forms
 * @param {number} weight
 * @returns {Term}
 */
const bonus = (forms, weight) => ({ forms, weight, isBonus: true });

/** @param {Term[]} terms */
const distinct = (terms) =>
  terms.filter(
    (term, at) => terms.findIndex((each) => each.forms[0].pattern === term.forms[0].pattern) === at,
  );

/**
 * @param {Mention} mention
 * @param {number} at
 */
const covers = (mention, at) => mention.at <= at && at < mention.end;

/**
 * @param {string} text
 * @param {Mention} mention
 */
const blank = (text, { at, end }) => text.slice(0, at) + " ".repeat(end - at) + text.slice(end);
