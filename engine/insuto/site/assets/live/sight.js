/** Where things are on a diagram: keeping them in sight, and finding the next one by arrow key. */

import { parts } from "./page.js";

const PAN = ".insuto-pan";
const SCROLLERS = `${PAN}, .kit-pane, .kit-tray`;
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
  const places = new Map(
    named(diagram, `${SCROLLERS}, .kit-panes`).map(([name, each]) => [
      name,
      [each.scrollLeft, each.scrollTop],
    ]),
  );
  const unfolded = new Map(
    named(diagram, "details").filter(([, each]) => each.hasAttribute("open")),
  );
  return () => {
    for (const [name, each] of named(diagram, "details"))
      if (unfolded.has(name)) each.setAttribute("open", "");
    for (const [name, each] of named(diagram, `${SCROLLERS}, .kit-panes`)) {
      const [left, top] = places.get(name) ?? [];
      if (left || top) each.scrollTo(left, top);
      else if (!places.has(name) && each.matches(PAN)) toMiddle(each);
    }
  };
}

/**
 * Where a map opens that is new to the reader.
 * @param {HTMLElement} pan
 */
export function toMiddle(pan) {
  pan.scrollTo((pan.scrollWidth - pan.clientWidth) / 2, (pan.scrollHeight - pan.clientHeight) / 2);
}

/**
 * Some parts, each with a name that its successor will have too, though panes come and go.
 * @param {Element} diagram
 * @param {string} selector
 * @returns {[string, HTMLElement][]}
 */
function named(diagram, selector) {
  /** @type {Record<string, number>} */
  const seen = {};
  return parts(diagram, selector).map((each) => {
    const kind = `${each.closest("[data-pane]")?.getAttribute("data-pane")} ${each.className}`;
    seen[kind] = (seen[kind] ?? 0) + 1;
    return [`${kind} ${seen[kind]}`, each];
  });
}

/**
 * Scrolls each part that shows little of interest to where it shows the most.
 * @param {HTMLElement} diagram
 * @param {string[]} selectors What is of interest. The first that a part holds counts.
 */
export function panTo(diagram, selectors) {
  // From the inside out, so that each finds its contents where they will stay.
  for (const pan of [...parts(diagram, `${SCROLLERS}, .kit-panes`).reverse(), diagram]) {
    const across = pan.scrollWidth > pan.clientWidth + 1 && !pan.matches(".kit-panes");
    const down = pan.scrollHeight > pan.clientHeight + 1;
    if (!across && !down) continue;
    const targets = selectors.map((each) => parts(pan, each)).find((found) => found.length) ?? [];
    const boxes = targets.map((each) => each.getBoundingClientRect()).filter((each) => each.width);
    const frame = pan.getBoundingClientRect();
    /** What would be in view if the frame's corner were at a point. */
    const seenFrom = (/** @type {number} */ left, /** @type {number} */ top) =>
      boxes.filter(
        (each) =>
          (!across || (each.left >= left - 1 && each.right <= left + frame.width + 1)) &&
          (!down || (each.top >= top - 1 && each.bottom <= top + frame.height + 1)),
      );
    const [lefts, tops] = [
      new Set(boxes.map((each) => each.left)),
      new Set(boxes.map((each) => each.top)),
    ];
    const views = [...lefts].flatMap((left) => [...tops].map((top) => seenFrom(left, top)));
    const best = views.reduce((most, each) => (each.length > most.length ? each : most), []);
    const seen = seenFrom(frame.left, frame.top).length;
    // The board keeps still under a finger that is at work on it.
    const isInUse = pan.querySelector("[data-chosen][data-state='legal']") !== null;
    const isEnough = seen === best.length || (best.length < boxes.length && seen > best.length / 2);
    if (seen ? isInUse || isEnough : !best.length) continue;
    const middle = (/** @type {number[]} */ edges) => (Math.min(...edges) + Math.max(...edges)) / 2;
    pan.scrollBy(
      across ? middle(best.flatMap((each) => [each.left, each.right])) - centre(pan).x : 0,
      down ? middle(best.flatMap((each) => [each.top, each.bottom])) - centre(pan).y : 0,
    );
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
  const ceiling = document.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  const floor = innerHeight - cover.height;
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
    diagram.querySelector(PAN)?.scrollIntoView({ block: "nearest", inline: "nearest" });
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
