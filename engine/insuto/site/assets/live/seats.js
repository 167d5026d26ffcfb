/** The seats in the Play page's lobby, which an option such as the number of players may change. */

/** @import {Form} from "./form.js" */
/** @import {Seating} from "./types.js" */
import { parts } from "./page.js";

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
