/** The switch between a whole map and a part of it that is large enough to tap. */

import { PAN } from "./sight.js";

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
