/** Who takes each seat on the Play page: a person or a bot. */

/** @import {Choice, Seating} from "./types.js" */
import { Form } from "./form.js";
import { part, parts } from "./page.js";

/**
 * Keeps the lobby to the seats that the chosen options put at the table.
 * @param {HTMLElement} lobby
 * @param {Form} options
 * @param {Seating[]} seatings
 */
export function followSeating(lobby, options, seatings) {
  const update = () => {
    const chosen = seatings.filter(({ option, value }) => options.values[option] === value);
    const isAlone = chosen.some(({ seats }) => seats.length === 1);
    /** @type {HTMLSelectElement[]} */
    const selects = parts(lobby, "select[data-seat]");
    for (const select of selects) {
      const isAbsent = chosen.some(({ seats }) => !seats.includes(select.dataset.seat ?? ""));
      // A lone seat is the reader's, so there is nothing to ask.
      if (isAlone && !isAbsent) select.value = "person";
      select.closest("label")?.toggleAttribute("hidden", isAbsent || isAlone);
    }
  };
  lobby.addEventListener("change", update);
  update();
}

/** @param {HTMLElement} lobby */
export function botsChosen(lobby) {
  /** @type {HTMLSelectElement[]} */
  const selects = parts(lobby, "select[data-seat]");
  return selects.filter(({ value }) => value === "bot").map(({ dataset }) => dataset.seat ?? "");
}

/**
 * Stands in for the lobby until the reader answers or cancels. No seat is a bot's unless they say so.
 * @param {HTMLElement} widget
 * @param {Record<string, string>} names By seat.
 * @param {(bots: string[]) => void} onAnswer
 */
export function askWhoPlays(widget, names, onAnswer) {
  const lobby = part(widget, ".insuto-play__lobby");
  const question = part(widget, ".insuto-play__seats");
  const form = new Form(part(question, ".insuto-fields"));
  /** @type {HTMLSelectElement} */
  const model = part(lobby, "select[data-seat]");
  /** @type {[Choice, string][]} */
  const choices = [...model.options].map(({ value, text }) => [value, text]);
  form.show(Object.entries(names).map(([id, label]) => ({ id, label, value: "person", choices })));
  const close = () => {
    question.hidden = true;
    lobby.hidden = false;
    form.show([]);
  };
  part(question, '[data-action="cancel"]').onclick = close;
  part(question, '[data-action="take-seats"]').onclick = () => {
    const { values } = form;
    close();
    onAnswer(Object.keys(names).filter((seat) => values[seat] === "bot"));
  };
  lobby.hidden = true;
  question.hidden = false;
  part(question, "select").focus();
}
