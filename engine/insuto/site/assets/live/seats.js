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
    for (const select of parts(lobby, "select[data-seat]")) {
      const isAbsent = chosen.some(({ seats }) => !seats.includes(select.dataset.seat ?? ""));
      select.closest("label")?.toggleAttribute("hidden", isAbsent);
    }
  };
  lobby.addEventListener("change", update);
  update();
}
