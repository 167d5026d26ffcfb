/** Keeps what matters on a diagram in sight. */

import { parts } from "./page.js";

export const PAN = ".insuto-pan";
const SCROLLERS = `${PAN}, .kit-pane, .kit-tray`;
const MARGIN = 8;

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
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
