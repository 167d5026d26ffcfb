/** The dock's buttons and menu, for choices that are not tapped on the diagram. */

/** @import {Option} from "./types.js" */
import { make, part, say } from "./page.js";

/**
 * @param {Option[]} options
 * @param {(id: string) => void} choose
 */
export function menu(options, choose) {
  const select = make(
    "select",
    { required: true, ariaLabel: say("menu") },
    new Option(say("menu"), ""),
  );
  const illegal = make("optgroup", { label: say("illegal") });
  for (const { id, label, legal } of options)
    (legal ? select : illegal).append(new Option(label, String(id)));
  if (illegal.children.length) select.append(illegal);
  const submit = make("button", { className: "insuto-button" }, say("choose"));
  const form = make("form", { className: "insuto-board__menu" }, select, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(select.value);
  });
  return form;
}

/**
 * A dock that is short of room cuts its news down, and then puts its buttons on the table.
 * @param {HTMLElement} board
 */
export function fitDock(board) {
  const [dock, news, refusal, choices] = ["dock", "news", "refusal", "choices"].map((name) =>
    part(board, `.insuto-board__${name}`),
  );
  const isFull = () => [dock, news].some((each) => each.scrollHeight > each.clientHeight + 1);
  const fitNews = () => {
    news.removeAttribute("data-brief");
    return !isFull() || (news.toggleAttribute("data-brief") && !isFull());
  };
  refusal.after(choices);
  if (fitNews()) return;
  dock.before(choices);
  fitNews();
}
