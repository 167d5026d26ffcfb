/** A game's log, newest turn first. An earlier turn is narrated only when it is opened. */

/** @import {Screen, Sentence} from "./types.js" */
import { make, part, say } from "./page.js";
import { listItems } from "./sentences.js";

export class Log {
  #element;
  #fetchTurn;
  #shape = "";

  /**
   * @param {HTMLElement} element
   * @param {(turn: number, show: (log: Sentence[]) => void) => void} fetchTurn
   */
  constructor(element, fetchTurn) {
    this.#element = element;
    this.#fetchTurn = fetchTurn;
  }

  /** @param {Screen} screen */
  show({ seat, turns, log }) {
    // What was opened for one seat must not stay open for the next.
    const shape = JSON.stringify([seat, turns]);
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#element.replaceChildren(
        ...turns.toReversed().map((turn, n) => this.#turn(turn, n === 0)),
      );
    }
    const latest = part(this.#element, "ol");
    latest.replaceChildren(...listItems(log, true));
    latest.scrollTop = latest.scrollHeight;
  }

  clear() {
    this.#shape = "";
  }

  /**
   * @param {number} turn
   * @param {boolean} isLatest
   */
  #turn(turn, isLatest) {
    const list = make("ol", { className: "insuto-steps" });
    const details = make(
      "details",
      { className: "insuto-more", open: isLatest },
      make("summary", {}, say("turn", { turn })),
      list,
    );
    const fill = () =>
      this.#fetchTurn(turn, (log) => list.replaceChildren(...listItems(log, true)));
    if (!isLatest) details.addEventListener("toggle", () => details.open && fill());
    return details;
  }
}
