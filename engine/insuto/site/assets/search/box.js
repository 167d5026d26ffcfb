/** The search box, in the header or on the search page: it lists results as the reader types. */

import { Library, fetchIndex } from "./library.js";
import { resultItem } from "./results.js";

/** Milliseconds for which a slow game may hold up the others' results. */
const PATIENCE = 1500;

/** @param {HTMLElement} box */
export function run(box) {
  const form = /** @type {HTMLFormElement} */ (box.querySelector("form"));
  const status = /** @type {HTMLElement} */ (box.querySelector("[role=status]"));
  const list = /** @type {HTMLElement} */ (box.querySelector("ol"));
  const words = /** @type {Record<string, string>} */ (box.dataset);
  const games = words.games.split(" ").filter(Boolean);
  /** @type {Library | undefined} */
  let library;
  let isLoading = false;

  function show() {
    const query = form.q.value;
    const results = library?.search(query, form.game?.value) ?? [];
    list.replaceChildren(...results.map(resultItem));
    list.ariaBusy = String(isLoading);
    status.textContent = query.trim() ? summary(results.length) : "";
  }

  /** @param {number} count */
  function summary(count) {
    if (isLoading && !count) return words.loading;
    if (!library) return words.failed;
    const found = ([words.none, words.one][count] ?? words.many).replace("{count}", `${count}`);
    const isWhole = isLoading || games.every((game) => library?.has(game));
    return isWhole ? found : `${found} – ${words.partial}`;
  }

  /** Fetches whatever is still missing, so that typing again is a retry. */
  async function load() {
    const missing = ["", ...games].filter((game) => !library?.has(game));
    if (isLoading || !missing.length) return;
    isLoading = true;
    const language = document.documentElement.lang;
    const indexes = missing.map((game) => fetchIndex(language, game).catch(() => undefined));
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    await Promise.race([Promise.all(indexes), patience]);
    const common = library ? undefined : await indexes[0];
    if (common) library = new Library(common);
    const added = indexes.map(async (arriving) => {
      const index = await arriving;
      if (index) library?.add(index);
    });
    // Those that have arrived are shown together, and any others as they come.
    for (const each of added) each.then(showSoon);
    await Promise.all(added);
    isLoading = false;
    showSoon();
  }

  let timer = 0;
  function showSoon() {
    clearTimeout(timer);
    timer = setTimeout(show);
  }

  if (box.matches(".insuto-search--page")) followAddress(form);
  else dropDown(box, form);
  moveByArrows(box, form.q);
  form.addEventListener("input", () => {
    load();
    showSoon();
  });
  form.addEventListener("reset", showSoon);
  load();
  show();
}

/**
 * The address always holds the search, so that it can be shared or switched to another language.
 * @param {HTMLFormElement} form
 */
function followAddress(form) {
  const asked = new URLSearchParams(location.search);
  form.q.value ||= asked.get("q") ?? "";
  if (form.game) form.game.value = asked.get("game") ?? "";
  if (form.game?.selectedIndex < 0) form.game.value = "";
  if (!form.q.value) form.q.focus();
  const passOn = () => {
    for (const link of document.querySelectorAll("a.insuto-language")) {
      /** @type {HTMLAnchorElement} */ (link).search = location.search;
    }
  };
  passOn();
  form.addEventListener("input", () => {
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    history.replaceState(null, "", `?${new URLSearchParams(fields.filter(([, value]) => value))}`);
    passOn();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // A phone's keyboard would go on hiding the results.
    if (matchMedia("(pointer: coarse)").matches) form.q.blur();
  });
}

/**
 * It stays open until the reader turns elsewhere: Safari gives a tapped link no focus.
 * @param {HTMLElement} box
 * @param {HTMLFormElement} form
 */
function dropDown(box, form) {
  const open = (/** @type {boolean} */ isOpen) => box.toggleAttribute("data-open", isOpen);
  const close = () => {
    if (box.matches(":focus-within")) /** @type {HTMLElement} */ (document.activeElement).blur();
    open(false);
  };
  addEventListener("focusin", (event) => open(event.composedPath().includes(box)));
  addEventListener("pointerdown", (event) => event.composedPath().includes(box) || open(false));
  open(box.matches(":focus-within"));
  form.addEventListener("reset", close);
  box.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) close();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) close();
  });
}

/**
 * @param {HTMLElement} box
 * @param {HTMLInputElement} input
 */
function moveByArrows(box, input) {
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [input, ...box.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    // While Japanese is being converted, the arrows choose among its spellings.
    if (!step || at < 0 || event.isComposing) return;
    event.preventDefault();
    stops[at + step]?.focus();
  });
}
