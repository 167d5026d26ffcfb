/** Reads a query as one game would understand it: by its glossary, and by everyday synonyms. */

import { Grammar, fold, toKatakana } from "./grammar.js";
import { blank, covers, findMentions } from "./mentions.js";
import { Speller } from "./speller.js";
import { Splitter } from "./words.js";

/**
 * @typedef {import("./types.js").Term} Term
 * @typedef {import("./words.js").Word} Word
 * @typedef {import("./mentions.js").Mention} Mention
 */

const WEIGHTS = {
  synonym: 0.8,
  unspoken: 0.7,
  standIn: 0.9,
  partOfTerm: 0.8,
  wordsOfTerm: 0.7,
  neighbours: 0.15,
};
/** How many characters may part two words that count as neighbours. */
const NEAR = 12;

export class Reader {
  #corpus;
  #grammar;
  #glossary;
  #synonyms;
  #game;
  #speller;

  /** @param {import("./corpus.js").Corpus} corpus */
  constructor(corpus) {
    const grammar = new Grammar(corpus.index);
    this.#corpus = corpus;
    this.#grammar = grammar;
    const glossary = corpus.index.glossary.map(({ written, asked }) => ({
      written: grammar.respell(written.map(fold)),
      asked: grammar.respell(asked.map(fold)),
    }));
    const spellings = grammar.spellings.map((group) => ({ written: group, asked: group }));
    this.#glossary = [...glossary, ...spellings];
    this.#synonyms = grammar.synonyms.map((group) => ({ written: group, asked: group }));
    // A game is also known by the first word of its name.
    const names = corpus.index.names.map(fold);
    const short = names.flatMap((name) => name.match(/^[^-\s・:]{4,}/) ?? []);
    this.#game = { written: [], asked: [...names, ...short] };
    this.#speller = new Speller(corpus, grammar, [
      ...this.#glossary,
      ...this.#synonyms,
      this.#game,
    ]);
  }

  /**
   * @param {string} query Folded.
   * @param {(pattern: string) => boolean} occurs Whether any page that is searched has it.
   * @returns {{text: string, terms: Term[], namesGame: boolean}} `text` is spelt as the pages are.
   */
  read(query, occurs) {
    const text = this.#speller.mend(query, occurs);
    const [name] = findMentions(text, [this.#game], this.#grammar);
    const terms = this.#terms(name ? blank(text, name) : text, new Splitter(this.#grammar, occurs));
    // A query that is only a game's name, or only filler, is taken at its word.
    if (!terms.length) terms.push({ weight: 1, forms: [this.#form([text], 1)] });
    return { text, terms, namesGame: Boolean(name) };
  }

  /**
   * @param {string} query
   * @param {Splitter} splitter
   */
  #terms(query, splitter) {
    const mentions = findMentions(query, this.#glossary, this.#grammar);
    const synonyms = findMentions(query, this.#synonyms, this.#grammar, true).filter(
      (each) => !mentions.some((term) => covers(term, each) && !covers(each, term)),
    );
    const words = splitter.split(mentions.reduce(blank, query));
    /** @type {(Term & {at: number, end: number})[]} */
    const terms = [
      ...mentions.map(({ at, end, concept }) => ({
        at,
        end,
        weight: this.#grammar.weightOf(concept.written[0]),
        forms: this.#withSynonyms(
          this.#form(concept.written, 1),
          synonyms.filter((each) => covers(each, { at, end })),
        ),
      })),
      ...words.map((word) => ({ ...word, forms: this.#forms(word, synonyms) })),
    ].sort((one, other) => one.at - other.at);
    // A phrase such as "have to" is all filler, and yet means something.
    const unspoken = synonyms
      .filter((each) => !terms.some((term) => !term.isBonus && covers(each, term)))
      .map((each) =>
        bonus(this.#withSynonyms(this.#form([each.form], 1), [each]), WEIGHTS.unspoken),
      );
    const parts = mentions.flatMap((mention) => this.#wordsOfTerm(mention, splitter));
    return distinct([...terms, ...unspoken, ...parts, ...neighbours(terms)]);
  }

  /**
   * @param {Word} word
   * @param {Mention[]} synonyms
   */
  #forms(word, synonyms) {
    const own = synonyms.filter((each) => !word.isBonus && covers(each, word));
    const forms = this.#withSynonyms({ pattern: word.pattern, weight: 1 }, own);
    // A word that the pages lack may be part of a reading, a variant or another language's term.
    if (word.text.length > 2 && !this.#corpus.has(word.pattern)) {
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
    const weight = this.#corpus.has(form.pattern) ? WEIGHTS.synonym : WEIGHTS.standIn;
    const words = synonyms.flatMap(({ concept }) => concept.written);
    return [form, ...words.map((word) => this.#form([word], weight))];
  }

  /**
   * Pages often shorten a term of several words.
   * @param {Mention} mention
   * @param {Splitter} splitter
   */
  #wordsOfTerm({ form, concept }, splitter) {
    return [...new Set([form, concept.written[0]])].flatMap((phrase) => {
      const words = splitter.split(`${phrase} `).filter((word) => !word.isBonus);
      const share = WEIGHTS.wordsOfTerm / words.length;
      return words.length > 1 ? words.map((word) => bonus([{ ...word, weight: 1 }], share)) : [];
    });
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
