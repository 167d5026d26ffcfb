/** The search box, in the header or on the search page: it lists results as the reader types. */

import { dropDown, isComposing } from "./dropdown.js";
import { Library, fetchIndex } from "./library.js";
import { resultItem } from "./results.js";

/** Milliseconds for which a slow game may hold up the others' results. */
const PATIENCE = 1000;

/** @param {HTMLElement} box */
export function run(box) {
  const form = /** @type {HTMLFormElement} */ (box.querySelector("form"));
  const status = /** @type {HTMLElement} */ (box.querySelector("[role=status]"));
  const list = /** @type {HTMLElement} */ (box.querySelector("ol"));
  const words = /** @type {Record<string, string>} */ (box.dataset);
  const library = new Library();
  /** @type {Set<string>} The games whose indexes are on their way. */
  const loading = new Set();
  let timer = 0;

  /** The games to search. "" stands for the pages that belong to none. */
  const scope = () =>
    form.game?.value ? [form.game.value] : ["", ...words.games.split(" ").filter(Boolean)];
  const isLoading = () => scope().some((game) => loading.has(game));

  function show() {
    const query = form.q.value;
    const results = library.search(query, form.game?.value);
    list.replaceChildren(...results.map(resultItem));
    list.ariaBusy = String(isLoading());
    status.textContent = query.trim() ? summary(results.length) : "";
  }

  function showIn(/** @type {number} */ milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(show, milliseconds);
  }

  /** @param {number} count */
  function summary(count) {
    if (isLoading() && !count) return words.loading;
    if (!scope().some((game) => library.has(game))) return words.failed;
    const found = ([words.none, words.one][count] ?? words.many).replace("{count}", `${count}`);
    const isWhole = isLoading() || scope().every((game) => library.has(game));
    return isWhole ? found : `${found} – ${words.partial}`;
  }

  /** @param {string} game */
  async function load(game) {
    loading.add(game);
    const index = await fetchIndex(document.documentElement.lang, game).catch(() => undefined);
    if (index) library.add(index);
    loading.delete(game);
    showIn(isLoading() ? PATIENCE : 0);
  }

  /** Fetches whatever is still missing, so that typing again is a retry. */
  function refresh() {
    for (const game of scope()) if (!library.has(game) && !loading.has(game)) load(game);
    showIn(0);
  }

  if (box.matches(".insuto-search--page")) followAddress(form);
  else dropDown(box, form, refresh);
  moveByArrows(box, form.q);
  form.addEventListener("input", refresh);
  form.addEventListener("reset", refresh);
  refresh();
}

/**
 * The address always holds the search, so that it can be shared or switched to another language.
 * @param {HTMLFormElement} form
 */
function followAddress(form) {
  const asked = new URLSearchParams(location.search);
  form.q.value ||= asked.get("q") ?? "";
  if (form.game) form.game.value = asked.get("game") ?? "";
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
 * @param {HTMLElement} box
 * @param {HTMLInputElement} input
 */
function moveByArrows(box, input) {
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [input, ...box.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    // While Japanese is being converted, the arrows choose among its spellings.
    if (!step || at < 0 || isComposing(event)) return;
    event.preventDefault();
    stops[at + step]?.focus();
  });
}
