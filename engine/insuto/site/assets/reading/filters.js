/** Narrows a list by typed words and by menus. The markup is that of `templates/filters.html`. */

const HIRAGANA_TO_KATAKANA = 0x60;

/**
 * Text as it is compared: whatever its width, case, accents, punctuation or kind of kana.
 * @param {string} text
 */
export function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace(/\p{P}/gu, "");
}

/**
 * @typedef {object} Item
 * @property {HTMLElement} element Its `data-facets` lists the options of each menu that find it.
 * @property {string} text What finds it by any words, folded.
 * @property {string[]} [names] What finds it however it is spaced, and puts it first.
 */

/** @param {string} text */
const unspaced = (text) => fold(text).replace(/\s/g, "");

/**
 * How nearly a query is one of some names: 0 for all of one, 1 for a part, and else 2.
 * @param {string[]} names
 * @param {string} query
 */
const distance = (names, query) =>
  names.includes(query) ? 0 : names.some((name) => name.includes(query)) ? 1 : 2;

export class Filters {
  #query;
  #menus;
  #count;
  #unfiltered;
  #items;

  /**
   * @param {Element} root
   * @param {Item[]} items
   */
  constructor(root, items) {
    this.form = /** @type {HTMLFormElement} */ (root.querySelector(".insuto-filters"));
    this.#query = /** @type {HTMLInputElement} */ (this.form.querySelector("input"));
    this.#menus = [...this.form.querySelectorAll("select")];
    this.controls = [this.#query, ...this.#menus];
    this.#count = /** @type {HTMLElement} */ (root.querySelector("[data-some]"));
    this.#unfiltered = this.#count.textContent;
    this.#items = items.map(({ element, text, names = [] }) => ({
      element,
      text,
      names: names.map(unspaced),
      /** @type {Record<string, string[]>} */
      facets: JSON.parse(element.dataset.facets ?? "{}"),
    }));
  }

  get isSet() {
    return this.controls.some((each) => each.value);
  }

  start() {
    this.form.addEventListener("input", () => this.apply());
    this.form.addEventListener("reset", () => this.clear());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#query.blur(); // A phone's keyboard covers the list.
    });
    // Going back restores the controls' values after this script has run.
    addEventListener("pageshow", () => this.apply());
    this.form.hidden = false;
    this.apply();
  }

  clear() {
    for (const each of this.controls) each.value = "";
    this.apply();
  }

  apply() {
    const [words, name] = [fold(this.#query.value).split(/\s+/), unspaced(this.#query.value)];
    const found = this.#items.filter(
      ({ names, text }) => distance(names, name) < 2 || words.every((word) => text.includes(word)),
    );
    /** @param {HTMLSelectElement} [ignored] */
    const matching = (ignored) => {
      const chosen = this.#menus.filter((menu) => menu.value && menu !== ignored);
      return found.filter(({ facets }) => chosen.every((m) => facets[m.name]?.includes(m.value)));
    };
    const shown = new Set(matching());
    for (const item of this.#items) {
      const isRanked = name && item.names.length && shown.has(item);
      item.element.hidden = !shown.has(item);
      item.element.style.order = isRanked ? `${distance(item.names, name)}` : "";
    }
    for (const menu of this.#menus) {
      const options = matching(menu).map(({ facets }) => facets[menu.name] ?? []);
      offer(menu, options);
    }
    const { some = "", none = "" } = this.#count.dataset;
    const count = shown.size ? some.replace("{shown}", `${shown.size}`) : none;
    this.#count.textContent = this.isSet ? count : this.#unfiltered;
    this.form.toggleAttribute("data-filtered", this.isSet);
  }
}

/**
 * Leaves a menu the options that would find something, and hides it if none would narrow the list.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} items The options of each item that the other filters allow.
 */
function offer(menu, items) {
  let narrows = false;
  for (const option of [...menu.options].slice(1)) {
    const found = items.filter((options) => options.includes(option.value)).length;
    option.disabled = !found && !option.selected;
    narrows ||= found > 0 && found < items.length;
  }
  menu.hidden = !narrows && !menu.value;
  menu.toggleAttribute("data-chosen", Boolean(menu.value));
}

/** @param {Element} list Its rows have `data-keywords`. */
export function offerFilters(list) {
  const rows = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[data-keywords]"));
  // Unlike textContent, innerText leaves out what is folded away.
  const items = [...rows].map((element) => ({
    element,
    text: fold(`${element.innerText} ${element.dataset.keywords}`),
  }));
  new Filters(list, items).start();
}
