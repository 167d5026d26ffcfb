/** All that our styles or the theme's let scroll. A board's map is left out: its places take the focus. */
const REGIONS = `
  .md-typeset__scrollwrap, .insuto-diagram, .insuto-diagram .insuto-pan, pre > code,
  .insuto-note__detail, .insuto-board__dock, .insuto-board__steps, .insuto-play__log ol`;
/** Pixels by which a region may seem to overflow, since its sizes are whole numbers. */
const ROUNDING = 1;

/** Makes a region a stop for the keyboard while it overflows. Safari would not do so itself. */
export function reachScrollingRegions() {
  const sizes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = target;
      const excess = Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight);
      const scrolls = /auto|scroll/.test(getComputedStyle(target).overflow);
      if (scrolls && excess > ROUNDING) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  // Each is measured afresh when it is observed, since new content may not change its size.
  const observe = () => {
    sizes.disconnect();
    for (const region of document.querySelectorAll(REGIONS)) sizes.observe(region);
  };
  new MutationObserver(observe).observe(document.body, { childList: true, subtree: true });
  observe();
}
