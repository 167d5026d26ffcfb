/** Filters a game's cards. The address holds the filters, by ids that every language shares. */

import { fold } from "../reading/filters.js";

/** @param {HTMLElement} element */
function read(element) {
  const names = [...element.querySelectorAll(".insuto-card__name, .insuto-card__head [lang]")];
  /** @type {string[]} */
  const aliases = JSON.parse(element.dataset.aliases ?? "[]");
  return {
    element,
    names: [...names.map((each) => each.textContent ?? ""), ...aliases].map(unspaced),
    text: fold(`${element.textContent} ${aliases.join(" ")}`),
    /** @type {Record<string, string[]>} */
    facets: JSON.parse(element.dataset.facets ?? "{}"),
  };
}

/** @param {string} text */
const unspaced = (text) => fold(text).replace(/\s/g, "");

/**
 * How nearly a query is one of a card's names: 0 for all of one, 1 for a part, and else 2.
 * @param {string[]} names
 * @param {string} query
 */
const distance = (names, query) =>
  names.includes(query) ? 0 : names.some((name) => name.includes(query)) ? 1 : 2;

class Finder {
  #form;
  #query;
  #menus;
  #list;
  #cards;
  #count;
  #total;

  /** @param {Element} root */
  constructor(root) {
    this.#form = /** @type {HTMLFormElement} */ (root.querySelector("form"));
    this.#query = /** @type {HTMLInputElement} */ (root.querySelector("input"));
    this.#menus = [...root.querySelectorAll("select")];
    this.#list = /** @type {HTMLDetailsElement} */ (root.querySelector("details"));
    this.#count = /** @type {HTMLElement} */ (root.querySelector("[data-some]"));
    this.#total = this.#count.textContent;
    const faces = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".insuto-card"));
    this.#cards = [...faces].map(read);
  }

  get #controls() {
    return [this.#query, ...this.#menus];
  }

  start() {
    const given = new URLSearchParams(location.search);
    for (const each of this.#controls) each.value = given.get(each.name) ?? "";
    // An option that is no longer there would leave its menu blank.
    for (const menu of this.#menus) menu.selectedIndex = Math.max(menu.selectedIndex, 0);
    const startsOpen = this.#list.open;
    this.#form.addEventListener("input", () => {
      // The reader has moved on from the card that the address named, which may now be hidden.
      if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
      this.#filter();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#query.blur(); // A phone's keyboard covers the cards.
    });
    this.#form.addEventListener("reset", () => {
      this.#clear();
      this.#list.open = startsOpen;
    });
    addEventListener("hashchange", () => this.#reveal()?.scrollIntoView());
    addEventListener("popstate", () => this.#record());
    this.#form.hidden = false;
    this.#filter();
    // The form and the list have just pushed down whatever the address names.
    const target = this.#reveal() ?? document.getElementById(location.hash.slice(1));
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (visit?.type !== "back_forward") target?.scrollIntoView();
  }

  #clear() {
    for (const each of this.#controls) each.value = "";
    this.#filter();
  }

  #filter() {
    const [words, name] = [fold(this.#query.value).split(/\s+/), unspaced(this.#query.value)];
    const named = this.#cards.filter(
      ({ names, text }) => distance(names, name) < 2 || words.every((word) => text.includes(word)),
    );
    /** @param {HTMLSelectElement} [ignored] */
    const matching = (ignored) => {
      const chosen = this.#menus.filter((menu) => menu.value && menu !== ignored);
      return named.filter(({ facets }) => chosen.every((m) => facets[m.name]?.includes(m.value)));
    };
    const shown = new Set(matching());
    for (const card of this.#cards) {
      card.element.hidden = !shown.has(card);
      card.element.style.order = name && shown.has(card) ? `${distance(card.names, name)}` : "";
    }
    for (const menu of this.#menus) {
      const options = matching(menu).map(({ facets }) => facets[menu.name] ?? []);
      offer(menu, options);
    }
    const isFiltered = this.#controls.some((each) => each.value);
    const { some = "", none = "" } = this.#count.dataset;
    const count = shown.size ? some.replace("{shown}", `${shown.size}`) : none;
    this.#count.textContent = isFiltered ? count : this.#total;
    this.#form.toggleAttribute("data-filtered", isFiltered);
    this.#list.open ||= isFiltered;
    this.#record();
  }

  /** Puts the filters in the address, and in the links to this page in other languages. */
  #record() {
    const url = new URL(location.href);
    for (const { name, value } of this.#controls) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    if (url.href !== location.href) history.replaceState(history.state, "", url);
    for (const link of document.querySelectorAll("a.insuto-language")) {
      /** @type {HTMLAnchorElement} */ (link).search = url.search;
    }
  }

  /** Not every browser unfolds the list for a link to a card in it, and none undoes a filter. */
  #reveal() {
    const card = this.#cards.find(({ element }) => element.id && `#${element.id}` === location.hash);
    if (card?.element.hidden) this.#clear();
    if (card) this.#list.open = true;
    return card?.element;
  }
}

/**
 * Leaves a menu the options that would find something, and hides it if none would narrow the list.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} cards The options of each card that the other filters allow.
 */
function offer(menu, cards) {
  let narrows = false;
  for (const option of [...menu.options].slice(1)) {
    const found = cards.filter((options) => options.includes(option.value)).length;
    option.disabled = !found && !option.selected;
    narrows ||= found > 0 && found < cards.length;
  }
  menu.hidden = !narrows && !menu.value;
  menu.toggleAttribute("data-chosen", Boolean(menu.value));
}

for (const root of document.querySelectorAll(".insuto-finder")) new Finder(root).start();
