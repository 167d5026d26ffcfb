/** Filters a game's cards. The address holds the filters, by ids that every language shares. */

import { Filters, fold } from "../reading/filters.js";

/** @param {HTMLElement} element */
function read(element) {
  const names = [...element.querySelectorAll(".insuto-card__name, .insuto-card__head [lang]")];
  /** @type {string[]} */
  const aliases = JSON.parse(element.dataset.aliases ?? "[]");
  return {
    element,
    names: [...names.map((each) => each.textContent ?? ""), ...aliases],
    text: fold(`${element.textContent} ${aliases.join(" ")}`),
  };
}

class Finder extends Filters {
  #list;
  #cards;

  /** @param {Element} root */
  constructor(root) {
    const cards = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".insuto-card")]);
    super(root, cards.map(read));
    this.#cards = cards;
    this.#list = /** @type {HTMLDetailsElement} */ (root.querySelector("details"));
  }

  /** @override */
  start() {
    const given = new URLSearchParams(location.search);
    for (const each of this.controls) {
      each.value = given.get(each.name) ?? "";
      if (!each.value) each.value = ""; // An option that is no longer there leaves its menu blank.
    }
    const startsOpen = this.#list.open;
    super.start();
    this.form.addEventListener("input", () => {
      // The reader has moved on from the card that the address named, which may now be hidden.
      if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
    });
    this.form.addEventListener("reset", () => (this.#list.open = startsOpen));
    addEventListener("hashchange", () => this.#reveal()?.scrollIntoView());
    addEventListener("popstate", () => this.#record());

    // The form and the list have just pushed down whatever the address names.
    const target = this.#reveal() ?? document.getElementById(location.hash.slice(1));
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (visit?.type !== "back_forward") target?.scrollIntoView();
  }

  /** @override */
  apply() {
    super.apply();
    this.#list.open ||= this.isSet;
    this.#record();
  }

  /** Puts the filters in the address, and in the links to this page in other languages. */
  #record() {
    const url = new URL(location.href);
    for (const { name, value } of this.controls) {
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
    const card = this.#cards.find(({ id }) => id && `#${id}` === location.hash);
    if (card?.hidden) this.clear();
    if (card) this.#list.open = true;
    return card;
  }
}

for (const root of document.querySelectorAll(".insuto-finder")) new Finder(root).start();
