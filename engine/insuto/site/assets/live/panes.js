/** The tabs over a whole table's panes. The panes lie side by side, so a swipe turns them too. */

import { make, parts, say } from "./page.js";

const PANE = ".kit-pane";

export class Panes {
  #diagram;
  /** The name of the pane in view. */
  #current = "";

  /** @param {HTMLElement} diagram */
  constructor(diagram) {
    this.#diagram = diagram;
    diagram.addEventListener("scroll", ({ target }) => this.#follow(target), { capture: true });
  }

  forget() {
    this.#current = "";
  }

  /** Gives a new drawing its tabs, and keeps to the pane that was in view. */
  restore() {
    const panes = parts(this.#diagram, PANE);
    // Safari's keyboard cannot otherwise reach what scrolls.
    for (const pane of panes) pane.tabIndex = 0;
    if (panes.length < 2) return;
    const tabs = make("div", { className: "kit-tabs" }, ...panes.map((each) => this.#tab(each)));
    panes[0].parentElement?.before(tabs);
    this.#open(panes.find((each) => each.dataset.pane === this.#current) ?? panes[0]);
  }

  /**
   * Turns to a pane that is or holds something of interest, unless the one in view does.
   * @param {string[]} selectors The first that any pane has counts.
   */
  turnTo(selectors) {
    const panes = parts(this.#diagram, PANE);
    for (const selector of selectors) {
      const found = panes.filter((each) => each.matches(selector) || each.querySelector(selector));
      if (!found.length) continue;
      return this.#open(found.find((each) => each.dataset.pane === this.#current) ?? found[0]);
    }
  }

  /** @param {HTMLElement} pane */
  #tab(pane) {
    const tab = make(
      "button",
      { type: "button", onclick: () => this.#open(pane) },
      pane.ariaLabel ?? "",
    );
    const marks = { moves: '[data-state="legal"]', news: "[data-changed]" };
    const held = Object.entries(marks).flatMap(([name, each]) =>
      pane.querySelector(each) ? [name] : [],
    );
    Object.assign(tab.dataset, { tab: pane.dataset.pane, holds: held.join(" ") });
    if (held.length) tab.title = held.map((name) => say(`holds-${name}`)).join(" ");
    return tab;
  }

  /** @param {HTMLElement} pane */
  #open(pane) {
    const strip = /** @type {HTMLElement} */ (pane.parentElement);
    this.#mark(pane);
    strip.scrollLeft = [...strip.children].indexOf(pane) * strip.clientWidth;
  }

  /** @param {EventTarget | null} strip */
  #follow(strip) {
    if (!(strip instanceof HTMLElement) || !strip.matches(".kit-panes")) return;
    if (strip.scrollWidth <= strip.clientWidth) return;
    this.#mark(parts(strip, PANE)[Math.round(strip.scrollLeft / strip.clientWidth)]);
  }

  /** @param {HTMLElement} pane */
  #mark(pane) {
    this.#current = pane.dataset.pane ?? "";
    for (const tab of parts(this.#diagram, "[data-tab]"))
      tab.ariaCurrent = String(tab.dataset.tab === this.#current);
  }
}
