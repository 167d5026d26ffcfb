/** Where things are on a diagram: keeping them in sight, and finding the next one by arrow key. */

import { parts } from "./page.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The nearest candidate in an arrow key's direction, favouring those straight ahead.
 * @template {Element} T
 * @param {Element} from
 * @param {string} key
 * @param {T[]} candidates
 */
export function neighbour(from, key, candidates) {
  if (!(key in DIRECTIONS)) return undefined;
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

/**
 * Notes how far each pane of a diagram is scrolled, and gives the means to put it back.
 * @param {Element} diagram
 */
export function rememberScroll(diagram) {
  const places = parts(diagram, ".insuto-pan").map((pan) => [pan.scrollLeft, pan.scrollTop]);
  return () =>
    parts(diagram, ".insuto-pan").forEach(
      (pan, n) => places[n] && pan.scrollTo(places[n][0], places[n][1]),
    );
}

/**
 * Scrolls each pane that shows nothing of interest to something that is.
 * @param {Element} diagram
 * @param {string[]} selectors What is of interest. The first that a pane holds counts.
 */
export function panTo(diagram, selectors) {
  for (const pan of parts(diagram, ".insuto-pan")) {
    const targets = selectors.map((each) => parts(pan, each)).find((found) => found.length);
    const frame = pan.getBoundingClientRect();
    if (targets && !targets.some((each) => isWithin(each, frame))) {
      const [to, from] = [centre(targets[0]), centre(pan)];
      pan.scrollBy(to.x - from.x, to.y - from.y);
    }
  }
}

/**
 * Scrolls the page, unless one of the targets is in sight and clear of the dock.
 * @param {Element[]} targets
 * @param {Element} dock
 */
export function scrollTo(targets, dock) {
  if (!targets.length) return;
  const cover = dock.getBoundingClientRect();
  const isBeside = cover.left > centre(targets[0]).x && cover.width < innerWidth / 2;
  const top = Math.max(0, document.querySelector("header")?.getBoundingClientRect().bottom ?? 0);
  const bottom = isBeside ? innerHeight : Math.min(innerHeight, cover.top);
  const clear = new DOMRect(0, top, innerWidth, bottom - top);
  const shown = targets.filter((each) =>
    isWithin(each, each.closest(".insuto-pan")?.getBoundingClientRect()),
  );
  if (shown.some((each) => isWithin(each, clear))) return;
  const box = (shown[0] ?? targets[0]).getBoundingClientRect();
  const margin = box.height;
  scrollBy(0, box.top < top ? box.top - top - margin : box.bottom - bottom + margin);
}

/**
 * @param {Element} element
 * @param {DOMRect | undefined} frame
 */
function isWithin(element, frame) {
  const { x, y } = centre(element);
  return !frame || (x > frame.left && x < frame.right && y > frame.top && y < frame.bottom);
}
