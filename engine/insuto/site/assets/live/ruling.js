/** What the Try it page answers: a ruling, the odds, or why the position is impossible. */

/** @import {Outcome, Verdict} from "./types.js" */
import { language, make, say } from "./page.js";
import { cite, listItems } from "./sentences.js";

const PERCENT = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
const FEW_WAYS = 3;

/**
 * @param {Verdict} verdict
 * @param {Record<string, string>} marks By the standing of a rule.
 */
export function rulingNote({ move, allowed, why, rule, standing }, marks) {
  const note = make(
    "p",
    { className: `insuto-note insuto-note--${allowed ? "good" : "bad"}` },
    make("strong", {}, say(allowed ? "move-allowed" : "move-refused", { move })),
    " ",
    ...cite({ text: why || say("no-effect"), rule, refused: !allowed }, true),
  );
  if (marks[standing]) note.append(" ", make("span", { className: "insuto-badge" }, marks[standing]));
  note.dataset.ruling = allowed ? "allowed" : "refused";
  note.dataset.rule = rule;
  return note;
}

/** @param {Outcome} outcome */
export function outcomeItem({ ways, likelihood: [count, total], steps, gist }) {
  const odds = ways.length ? `${PERCENT.format(count / total)} (${count}/${total})` : say("always");
  const brief = ways.length > FEW_WAYS ? [] : ways.map((each) => make("i", {}, each));
  const summary = make("summary", {}, make("b", {}, odds), make("span", {}, ...brief, gist));
  const instance = ways.length > 1 ? [make("p", {}, say("for-instance", { way: ways[0] }))] : [];
  const working = make("ol", { className: "insuto-steps" }, ...listItems(steps, true));
  return make("li", {}, make("details", {}, summary, ...instance, working));
}

/** @param {string[]} defects */
export function defectNote(defects) {
  const heading = make("p", {}, make("strong", {}, say("impossible")));
  const lines = defects.map((each) => make("p", {}, each));
  return make("div", { className: "insuto-note insuto-note--bad" }, heading, ...lines);
}
