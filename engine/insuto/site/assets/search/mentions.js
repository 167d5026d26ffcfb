/** Finds where a query names a glossary's terms, or words that have synonyms. */

import { toKatakana } from "./grammar.js";

/**
 * @typedef {{written: string[], asked: string[]}} Concept As pages say it, and as readers may.
 * @typedef {{at: number, end: number}} Span
 * @typedef {Span & {form: string, concept: Concept}} Mention
 */

/** Fewer kana turn up inside other words by chance. */
const SAFE_KANA = 4;

/**
 * Of two names that overlap, the longer counts. With `mayOverlap`, only one inside it is lost.
 * @param {string} query
 * @param {Concept[]} concepts
 * @param {import("./grammar.js").Grammar} grammar
 */
export function findMentions(query, concepts, grammar, mayOverlap = false) {
  const text = toKatakana(query);
  /** @type {Mention[]} */
  const found = [];
  for (const concept of concepts) {
    for (const form of concept.asked) {
      const start = toKatakana(form.slice(0, 2));
      if (!text.includes(/^\p{L}+$/u.test(start) ? start : start[0])) continue;
      const matches = text.matchAll(new RegExp(grammar.pattern(toKatakana(form)), "g"));
      const spans = [...matches].map(({ 0: all, index }) => ({
        at: index,
        end: index + all.length,
      }));
      const span = spans.find((each) => !isAccident(query, each, form));
      if (span) found.push({ ...span, form, concept });
    }
  }
  found.sort((one, other) => other.end - other.at - (one.end - one.at));
  /** @type {Mention[]} */
  const kept = [];
  for (const each of found) {
    const rivals = kept.filter((other) => each.at < other.end && other.at < each.end);
    const canShare = (/** @type {Mention} */ other) =>
      other.concept !== each.concept && (covers(each, other) || !covers(other, each));
    if (rivals.every((other) => mayOverlap && canShare(other))) kept.push(each);
  }
  return kept;
}

/**
 * Whether a short word is only part of another: スト in コスト or 戻すと, and 米 in 南米.
 * @param {string} query
 * @param {Span} span
 * @param {string} form
 */
function isAccident(query, { at, end }, form) {
  const [before, found, after] = [query[at - 1] ?? "", query.slice(at, end), query[end] ?? ""];
  if (found.length >= SAFE_KANA) return false;
  if (/^\p{sc=Han}$/u.test(found))
    return /\p{sc=Han}/u.test(before + after) && !/[ぁ-ゖ]/.test(after);
  if (/^[ァ-ー]{2}$/.test(found) && form === found) return /[ァ-ー]/.test(before + after);
  if (!/^[ぁ-ゖー]+$/.test(found) || !before.trim()) return false;
  return (found !== form && found.length === 2) || /(?![はがをにでの])[ぁ-ゖ]/.test(before);
}

/**
 * @param {Span} outer
 * @param {Span} inner
 */
export const covers = (outer, inner) => outer.at <= inner.at && inner.end <= outer.end;

/**
 * @param {string} text
 * @param {Span} span
 */
export const blank = (text, { at, end }) =>
  text.slice(0, at) + " ".repeat(end - at) + text.slice(end);
