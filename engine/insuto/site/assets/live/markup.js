/**
 * Turns a diagram's markup into elements.
 *
 * A reader's own code runs in the worker that sends the markup, so the elements are built anew
 * from what is known to be harmless: nothing that runs or links, and nothing that fetches but
 * the game's own pictures.
 */

import { game, root } from "./page.js";

const SVG = "http://www.w3.org/2000/svg";
const HTML = "http://www.w3.org/1999/xhtml";

/** @param {string} names */
const setOf = (names) => new Set(names.trim().split(/\s+/));

/** @type {Record<string, Set<string>>} */
const ELEMENTS = {
  [SVG]: setOf(`svg g defs symbol use title desc path rect circle ellipse line polyline polygon
    text tspan textPath pattern marker clipPath mask linearGradient radialGradient stop image`),
  [HTML]: setOf(`div span p br b i em strong small sub sup abbr ruby rt ul ol li dl dt dd figure
    figcaption details summary table caption thead tbody tr th td img`),
};

const ATTRIBUTES = setOf(`id class style role lang title alt hidden open scope colspan rowspan
  viewBox preserveAspectRatio width height x y x1 y1 x2 y2 cx cy r rx ry dx dy d points offset
  transform rotate opacity color fill stroke mask display visibility overflow direction
  textLength lengthAdjust startOffset pathLength orient refX refY dominant-baseline paint-order
  letter-spacing vector-effect pointer-events shape-rendering writing-mode`);
const FAMILIES = /^(fill|stroke|font|text|marker|clip|stop|pattern|gradient|mask)[-A-Z]/;
const INERT = /^(data|aria)-[\w-]+$/;
/** A way to name a file in CSS, or an escape that could spell one. */
const FETCHES = /url\((?!["']?#)|image|src\(|\\/i;
/** @type {Record<string, string>} Each with the attribute that names its file. */
const PICTURES = { image: "href", img: "src" };
const IMAGES = new URL(`assets/insuto/${game}/images/`, root).href;

/** @param {string} markup */
export function fromMarkup(markup) {
  const inert = document.createElement("template");
  inert.innerHTML = markup;
  const fragment = document.createDocumentFragment();
  copyChildren(inert.content, fragment);
  return fragment;
}

/**
 * @param {Node} from
 * @param {ParentNode} to
 */
function copyChildren(from, to) {
  for (const node of from.childNodes) {
    if (node instanceof Text) {
      to.append(node.data);
    } else if (node instanceof Element && ELEMENTS[node.namespaceURI ?? ""]?.has(node.localName)) {
      const copy = document.createElementNS(node.namespaceURI, node.localName);
      for (const name of node.getAttributeNames()) {
        const value = node.getAttribute(name) ?? "";
        if (isHarmless(name, value)) copy.setAttribute(name, value);
      }
      if (node.localName in PICTURES) {
        const source = PICTURES[node.localName];
        const address = addressOf(node.getAttribute(source) ?? node.getAttribute("xlink:href"));
        if (!address) continue;
        copy.setAttribute(source, address);
      }
      copyChildren(node, copy);
      to.append(copy);
    }
  }
}

/**
 * Where a picture is, if it is in the game's folder of them or in the markup itself.
 * @param {string | null} source
 */
function addressOf(source) {
  if (source?.startsWith("data:image/")) return source;
  if (!source?.startsWith("images/")) return "";
  const { href, search } = new URL(`../${source}`, IMAGES);
  return href.startsWith(IMAGES) && !search ? href : "";
}

/**
 * @param {string} name
 * @param {string} value
 */
function isHarmless(name, value) {
  if (name === "href") return value.startsWith("#");
  if (ATTRIBUTES.has(name)) return !FETCHES.test(value);
  return INERT.test(name) || (FAMILIES.test(name) && /^[\w-]+$/.test(name) && !FETCHES.test(value));
}
