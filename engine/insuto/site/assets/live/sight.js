/** Where things are on a diagram: keeping them in sight, and finding the next one by arrow key. */

import { parts } from "./page.js";

const PAN = ".insuto-pan";
const MARGIN = 8;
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
 * Notes how a diagram is scrolled and unfolded, and gives the means to have its successor so too.
 * @param {Element} diagram
 */
export function rememberPlace(diagram) {
  const places = parts(diagram, PAN).map((pan) => ({ left: pan.scrollLeft, top: pan.scrollTop }));
  const folds = () => [...diagram.querySelectorAll("details")];
  const unfolded = folds().map((each) => each.open);
  return () => {
    parts(diagram, PAN).forEach((pan, n) => pan.scrollTo(places[n]));
    folds().forEach((each, n) => (each.open = unfolded[n] ?? each.open));
  };
}

/**
 * Scrolls each pane that shows nothing of interest to where it shows the most.
 * @param {Element} diagram
 * @param {string[]} selectors What is of interest. The first that a pane holds counts.
 */
export function panTo(diagram, selectors) {
  for (const pan of parts(diagram, PAN)) {
    const targets = selectors.map((each) => parts(pan, each)).find((found) => found.length);
    const frame = pan.getBoundingClientRect();
    if (!targets || targets.some((each) => isWithin(each, frame))) continue;
    const points = targets.map(centre);
    const crowds = points.map(
      (a) =>
        points.filter(
          (b) => Math.abs(a.x - b.x) < frame.width / 3 && Math.abs(a.y - b.y) < frame.height / 3,
        ).length,
    );
    const [to, from] = [points[crowds.indexOf(Math.max(...crowds))], centre(pan)];
    pan.scrollBy(to.x - from.x, to.y - from.y);
  }
}

/**
 * Scrolls the page as little as will put the targets, or their panes, clear of header and dock.
 * @param {Element[]} targets
 * @param {Element} dock
 */
export function scrollTo(targets, dock) {
  if (!targets.length) return;
  const boxes = targets.map((each) => (each.closest(PAN) ?? each).getBoundingClientRect());
  const cover = dock.getBoundingClientRect();
  const isBeside = boxes.every((each) => each.right <= cover.left);
  const ceiling = document.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  const floor = innerHeight - (isBeside ? 0 : cover.height);
  const above = Math.min(...boxes.map((each) => each.top)) - MARGIN - ceiling;
  const below = Math.max(...boxes.map((each) => each.bottom)) + MARGIN - floor;
  // What is too tall to fit is left alone as long as it fills the view.
  if (above < 0 && below < 0) scrollBy(0, Math.max(above, below));
  if (above > 0 && below > 0) scrollBy(0, Math.min(above, below));
}

/**
 * Lets the reader see a pane whole, and then zoom in on any point of it.
 * @param {HTMLElement} diagram
 * @param {HTMLElement} toggle
 * @returns {(isOut: boolean) => void}
 */
export function offerZoom(diagram, toggle) {
  /** @param {boolean} isOut */
  const zoom = (isOut) => {
    diagram.toggleAttribute("data-zoomed-out", isOut);
    toggle.setAttribute("aria-pressed", String(isOut));
  };
  toggle.addEventListener("click", () => {
    zoom(!("zoomedOut" in diagram.dataset));
    diagram.querySelector(PAN)?.scrollIntoView({ block: "nearest" });
  });
  // Parts are then too small to hit, so a tap must not count as a move.
  diagram.addEventListener(
    "click",
    (event) => {
      const pan = event.target instanceof Element && event.target.closest(PAN);
      if (!pan || !("zoomedOut" in diagram.dataset)) return;
      event.stopPropagation();
      const { x, y, width, height } = pan.getBoundingClientRect();
      zoom(false);
      pan.scrollTo(
        ((event.clientX - x) / width) * pan.scrollWidth - pan.clientWidth / 2,
        ((event.clientY - y) / height) * pan.scrollHeight - pan.clientHeight / 2,
      );
    },
    { capture: true },
  );
  return zoom;
}

/**
 * @param {Element} element
 * @param {DOMRect} frame
 */
function isWithin(element, frame) {
  const { x, y } = centre(element);
  return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
}
