/** A chart may shrink this far to fit the page. Beyond that it scrolls, to stay legible. */
const LEAST_SCALE = 0.75;

/** The page's own variables, so that a chart follows a change of colours with no redrawing. */
const COLOURS = `
  .node :is(rect, polygon, circle, ellipse, path) {
    fill: var(--insuto-wash); stroke: var(--insuto-accent);
  }
  .cluster rect { fill: none; stroke: var(--insuto-line); }
  .flowchart-link { stroke: var(--insuto-muted); }
  .marker, .marker path { fill: var(--insuto-muted); stroke: var(--insuto-muted); }
  .edgeLabel rect { fill: var(--insuto-paper); opacity: 1; }
  text, .label text, .cluster text, .cluster-label text { fill: var(--insuto-ink); }`;

/** @param {string} src */
function load(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {Element[]} figures Each shows its source until it is drawn. */
export async function drawFlowcharts(figures) {
  await load(figures[0].getAttribute("data-library") ?? "");
  const mermaid = Reflect.get(window, "mermaid");
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    htmlLabels: false,
    theme: "base",
    look: "classic",
    themeCSS: COLOURS,
    fontFamily: getComputedStyle(figures[0]).fontFamily,
    flowchart: { nodeSpacing: 30, rankSpacing: 35, padding: 10 },
  });
  for (const [index, figure] of figures.entries()) {
    const frame = /** @type {HTMLElement} */ (figure.lastElementChild);
    try {
      frame.innerHTML = (await mermaid.render(`insuto-flowchart-${index}`, frame.textContent)).svg;
      const chart = /** @type {SVGSVGElement} */ (frame.firstElementChild);
      chart.style.minWidth = `${chart.viewBox.baseVal.width * LEAST_SCALE}px`;
    } catch (error) {
      // Only Mermaid knows its whole grammar, so this is where an author learns of a slip.
      frame.append(Object.assign(document.createElement("pre"), { textContent: String(error) }));
    }
  }
}
