/** What the build tells a script about its page, and the means to make elements. */

const head = part(document, "#insuto-live");
/** @type {Record<string, string>} */
const messages = JSON.parse(head.textContent ?? "");

export const root = new URL(head.dataset.root ?? "", location.href);
export const game = head.dataset.game ?? "";
export const language = document.documentElement.lang;

/**
 * A message of the `live` table, filled in.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return (messages[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * An element that the templates are sure to have made.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function part(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function parts(parent, selector) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * What the build worked out for a widget.
 * @param {Element} widget
 */
export function dataOf(widget) {
  return JSON.parse(part(widget, ':scope > script[type="application/json"]').textContent ?? "");
}

/**
 * Makes an element. A child that is a string is text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick) {
  return make("button", { type: "button", className: "insuto-button", onclick }, label);
}

/**
 * Gives a template's `data-action` button its handler.
 * @param {Element} widget
 * @param {string} name
 * @param {() => void} handler
 */
export function action(widget, name, handler) {
  /** @type {HTMLButtonElement} */
  const control = part(widget, `[data-action="${name}"]`);
  control.addEventListener("click", () => handler());
  return control;
}

/**
 * Adds a control's visible text to a name that lacks it, for those who speak what they see.
 * @param {Element} control
 */
export function nameAsSeen(control) {
  const name = control.getAttribute("aria-label");
  const copy = /** @type {Element} */ (control.cloneNode(true));
  for (const unseen of copy.querySelectorAll("title, desc")) unseen.remove();
  const seen = (copy.textContent ?? "").replace(/\s+/g, " ").trim();
  if (!name || name.includes(seen)) return;
  control.setAttribute("aria-label", seen.includes(name) ? seen : `${name}: ${seen}`);
}
