/** The score through a replay: a line for each seat, and a cursor at the stop that is shown. */

/** @import {Contents} from "./types.js" */
import { make, say } from "./page.js";

const WIDTH = 320;
const HEIGHT = 76;
const MARGIN = { left: 26, right: 6, top: 6, bottom: 16 };
/** The room that a figure on an axis needs. */
const LABEL = 9;
const LINE_STYLES = 4;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} figure
 * @param {Contents} contents
 * @param {(stop: number) => void} go Called with the stop that the reader points at.
 * @returns {(stop: number) => void} Moves the cursor.
 */
export function drawChart(figure, { stops, series }, go) {
  const all = series.flatMap(({ scores }) => scores);
  const low = all.reduce((a, b) => Math.min(a, b), 0);
  const high = all.reduce((a, b) => Math.max(a, b), 1);
  const [left, right, top, bottom] = [
    MARGIN.left,
    WIDTH - MARGIN.right,
    MARGIN.top,
    HEIGHT - MARGIN.bottom,
  ];
  const pitch = (right - left) / Math.max(stops.length - 1, 1);
  const x = (/** @type {number} */ stop) => left + stop * pitch;
  const y = (/** @type {number} */ score) =>
    bottom - ((score - low) / (high - low)) * (bottom - top);

  const levels = [...new Set([low, 0, high])]
    .filter((score) => !score || Math.abs(y(score) - y(0)) > LABEL)
    .flatMap((score) => [
      shape("path", { class: "insuto-score__grid", d: `M${left} ${y(score)}H${right}` }),
      shape("text", { x: left - 4, y: y(score) + 3, "text-anchor": "end" }, signed(score)),
    ]);
  let labelled = -Infinity;
  const turns = stops.flatMap(({ turn }, n) => {
    if (turn === stops[n - 1]?.turn || x(n) - labelled < 1.5 * LABEL) return [];
    labelled = x(n);
    return [
      shape("path", { class: "insuto-score__grid", d: `M${x(n)} ${top}V${bottom}` }),
      shape("text", { x: x(n), y: HEIGHT - 3, "text-anchor": "middle" }, String(turn)),
    ];
  });
  const lines = series.map(({ scores }, seat) =>
    line(
      seat,
      scores.map((score, n) => (n ? `H${x(n)}V${y(score)}` : `M${left} ${y(score)}`)).join(""),
    ),
  );
  const cursor = shape("path", { class: "insuto-score__cursor" });
  const attributes = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": say("score-chart"),
  };
  const chart = shape("svg", attributes, ...levels, ...turns, ...lines, cursor);
  chart.addEventListener("click", ({ clientX }) => {
    const box = chart.getBoundingClientRect();
    go(Math.round((((clientX - box.left) * WIDTH) / box.width - left) / pitch));
  });

  const readings = series.map(() => make("b"));
  const keys = series.map(({ label }, seat) =>
    make(
      "span",
      {},
      shape("svg", { viewBox: "0 0 24 8" }, line(seat, "M0 4H24")),
      label,
      " ",
      readings[seat],
    ),
  );
  figure.replaceChildren(make("p", {}, make("span", {}, say("score-chart")), ...keys), chart);
  figure.hidden = !series.length;
  return (stop) => {
    cursor.setAttribute("d", `M${x(stop)} ${top}V${bottom}`);
    series.forEach(({ scores }, seat) => (readings[seat].textContent = signed(scores[stop])));
  };
}

/**
 * @param {number} seat
 * @param {string} d
 */
const line = (seat, d) =>
  shape("path", { class: "insuto-score__line", "data-style": seat % LINE_STYLES, d });

/** @param {number} score */
const signed = (score) => String(score).replace("-", "−");
