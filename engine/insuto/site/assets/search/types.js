/**
 * What `insuto.site.search` writes.
 *
 * @typedef {object} Entry
 * @property {"rule" | "card" | "prose" | "term" | "row"} kind
 * @property {string} url From the site's root.
 * @property {string} title
 * @property {string} topic
 * @property {string} text Its sentences, and on a second line its tables and lists of links.
 * @property {string} number
 * @property {string[]} names
 * @property {string[]} exact A card's names. A query that is one of them puts it first.
 * @property {string[]} phrasings How players ask for it.
 * @property {string} asides
 * @property {number[]} rules The places of the rules that it explains, the chief one first.
 *
 * @typedef {object} Index
 * @property {number} version
 * @property {string} game Empty for the pages that belong to none.
 * @property {string} title
 * @property {string[]} names
 * @property {{written: string[], asked: string[]}[]} glossary
 * @property {string[]} synonyms The game's own.
 * @property {string[]} readings The game's own.
 * @property {Entry[]} entries
 * @property {GrammarData[]} grammars The reader's language first.
 *
 * @typedef {"filler" | "faint" | "endings" | "spellings" | "readings" | "synonyms"} GrammarPart
 * @typedef {Record<GrammarPart, string[]>} GrammarData
 */

/**
 * One thing that a query asks for.
 *
 * @typedef {object} Term
 * @property {number} weight
 * @property {Form[]} forms The ways in which a page may say it.
 * @property {boolean} [isBonus] Whether an entry is none the worse for lacking it.
 *
 * @typedef {{pattern: string, weight: number}} Form
 */

export {};
