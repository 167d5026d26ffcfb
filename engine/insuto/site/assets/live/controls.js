/** Makes controls of the parts of a diagram that answer a decision, for a finger or a keyboard. */

/** @import {Option} from "./types.js" */
import { nameAsSeen, parts, say } from "./page.js";
import { centre } from "./sight.js";

const CONTROL = "[data-state]";
export const LEGAL = '[data-state="legal"]';
const MOST_TAB_STOPS = 12;
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} diagram
 * @param {(id: string) => void} choose Called for a control that is tapped or pressed.
 */
export function listenToControls(diagram, choose) {
  /** @param {Event} event */
  const activate = ({ target }) => {
    const control = target instanceof Element && target.closest(CONTROL);
    if (control) choose(control.getAttribute("data-choice") ?? "");
  };
  diagram.addEventListener("click", activate);
  diagram.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(target instanceof Element) || !target.matches(CONTROL)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === "Enter" || key === " ") activate(event);
    else if (key in DIRECTIONS) neighbour(target, key, parts(diagram, CONTROL))?.focus();
    else return;
    event.preventDefault();
  });
}

/**
 * @param {HTMLElement} diagram
 * @param {Map<string, Option>} options By id.
 * @returns {Set<Option>} Those that the diagram has a part for.
 */
export function makeControls(diagram, options) {
  const drawn = new Set();
  for (const each of parts(diagram, "[data-choice]")) {
    const option = options.get(each.dataset.choice ?? "");
    if (!option) continue;
    drawn.add(option);
    markOption(each, option);
    each.setAttribute("role", "button");
    if (!each.hasAttribute("aria-label") && !each.querySelector("title")) {
      each.setAttribute("aria-label", option.label);
    }
    nameAsSeen(each);
  }
  // The Tab key visits a few parts, and the arrow keys all of them.
  const [offered, legal] = [parts(diagram, CONTROL), parts(diagram, LEGAL)];
  const stops = [offered, legal].find((each) => each.length <= MOST_TAB_STOPS) ?? legal.slice(0, 1);
  for (const each of offered) each.tabIndex = stops.includes(each) ? 0 : -1;
  return drawn;
}

/**
 * @param {HTMLElement} control
 * @param {Option} option
 */
export function markOption(control, { id, legal }) {
  control.dataset.choice = String(id);
  control.dataset.state = legal ? "legal" : "illegal";
  // Not aria-disabled: it can be tried, and then says why it is not allowed.
  if (!legal) control.setAttribute("aria-description", say("not-allowed"));
}

/**
 * @param {HTMLElement} board
 * @param {string} id Of the option that was chosen last.
 */
export function markChosen(board, id) {
  for (const each of parts(board, CONTROL)) {
    each.toggleAttribute("data-chosen", each.dataset.choice === id);
  }
}

/**
 * The nearest candidate in an arrow key's direction, favouring those straight ahead.
 * @template {Element} T
 * @param {Element} from
 * @param {string} key
 * @param {T[]} candidates
 */
function neighbour(from, key, candidates) {
  const [across, down] = DIRECTIONS[key];
  const start = centre(from);
  const distances = candidates.map((each) => {
    const { x, y } = centre(each);
    const ahead = (x - start.x) * across + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * across);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  });
  const nearest = Math.min(...distances);
  return nearest < Infinity ? candidates[distances.indexOf(nearest)] : undefined;
}
