/** What the Try it page answers: a ruling, the odds, or why the position is impossible. */

/** @import {Outcome, Verdict} from "./types.js" */
import { language, make, say } from "./page.js";
import { cite, listItems } from "./sentences.js";

const PERCENT = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
const MOST_WAYS = 6;

/**
 * @param {Verdict} verdict
 * @param {Record<string, string>} marks By the standing of a rule.
 */
export function rulingNote({ move, allowed, why, standing }, marks) {
  const note = make(
    "p",
    { className: `insuto-note insuto-note--${allowed ? "good" : "bad"}` },
    make("strong", {}, say(allowed ? "move-allowed" : "move-refused", { move })),
    " ",
    ...(why ? cite(why, true) : []),
  );
  if (marks[standing]) note.append(" ", make("span", { className: "insuto-badge" }, marks[standing]));
  note.dataset.ruling = allowed ? "allowed" : "refused";
  note.dataset.rule = why?.rule ?? "";
  return note;
}

/** @param {Outcome} outcome */
export function outcomeItem({ ways, likelihood: [count, total], steps }) {
  const listed = [...ways.slice(0, MOST_WAYS), ...(ways.length > MOST_WAYS ? ["…"] : [])];
  const odds = make("b", {}, `${PERCENT.format(count / total)} (${count}/${total})`);
  const instance = ways.length > 1 ? [make("p", {}, say("for-instance", { way: ways[0] }))] : [];
  return make(
    "li",
    {},
    make("p", {}, odds, " ", listed.join(" / ")),
    ...instance,
    make("ol", { className: "insuto-steps" }, ...listItems(steps, true)),
  );
}

/** @param {string[]} defects */
export function defectNotes(defects) {
  if (!defects.length) return [];
  const heading = make("p", {}, make("strong", {}, say("impossible")));
  const lines = defects.map((each) => make("p", {}, each));
  return [make("div", { className: "insuto-note insuto-note--bad" }, heading, ...lines)];
}
