/** A game's log, which opens above the dock. An earlier turn is narrated only when it is opened. */

/** @import {Screen, Sentence} from "./types.js" */
import { make, parts, say } from "./page.js";
import { listItems } from "./sentences.js";

export class Log {
  #element;
  #toggle;
  #fetchTurn;
  #shape = "";

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} toggle
   * @param {(turn: number, show: (log: Sentence[]) => void) => void} fetchTurn
   */
  constructor(element, toggle, fetchTurn) {
    this.#toggle = toggle;
    toggle.addEventListener("click", () => this.open(toggle.ariaExpanded !== "true"));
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
        ...turns.map((turn, n) => this.#turn(turn, n === turns.length - 1)),
      );
    }
    parts(this.#element, "ol")
      .at(-1)
      ?.replaceChildren(...listItems(log, true));
    this.#element.scrollTop = this.#element.scrollHeight;
  }

  /** @param {boolean} isOpen On a wide screen it is in view either way. */
  open(isOpen) {
    this.#toggle.ariaExpanded = String(isOpen);
    this.#element.toggleAttribute("data-open", isOpen);
    this.#element.scrollTop = this.#element.scrollHeight;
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
