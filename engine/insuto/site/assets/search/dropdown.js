/**
 * Opens and closes the header's search. An open search is a step in the browser's history, so
 * Back closes it, and Back from a result returns to it.
 */

/**
 * Whether a key belongs to an input method, as in converting Japanese. Safari ends the
 * composition before it tells of the last key, and only the key's code shows it.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/**
 * It stays open until the reader turns elsewhere: Safari gives a tapped link no focus.
 * @param {HTMLElement} box
 * @param {HTMLFormElement} form
 * @param {() => void} refresh Lists the results of what the form holds.
 */
export function dropDown(box, form, refresh) {
  const isOpen = () => box.hasAttribute("data-open");

  function open() {
    box.toggleAttribute("data-open", true);
    // Tabbing through the header is not worth a step.
    const fillsScreen = getComputedStyle(box).position === "fixed";
    if (!(form.q.value || fillsScreen || history.state?.search)) return;
    const state = { search: { query: form.q.value, game: form.game?.value } };
    if (history.state?.search === undefined) history.pushState(state, "");
    else history.replaceState(state, "");
  }

  function hide() {
    if (box.matches(":focus-within")) /** @type {HTMLElement} */ (document.activeElement).blur();
    box.toggleAttribute("data-open", false);
  }

  function close() {
    hide();
    if (history.state?.search) history.back();
  }

  /** Going back would cancel a link that is being followed, so the step is kept for next time. */
  function leave() {
    if (!isOpen()) return;
    box.toggleAttribute("data-open", false);
    if (history.state?.search) history.replaceState({ search: null }, "");
  }

  function followHistory() {
    const search = history.state?.search;
    if (!search) return hide();
    form.q.value = search.query;
    if (form.game) form.game.value = search.game;
    box.toggleAttribute("data-open", true);
    refresh();
  }

  const isInside = (/** @type {Event} */ event) => event.composedPath().includes(box);
  addEventListener("focusin", (event) => (isInside(event) ? open() : leave()));
  addEventListener("pointerdown", (event) => isInside(event) || leave());
  addEventListener("popstate", followHistory);
  addEventListener("pageshow", (event) => event.persisted && followHistory());
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isComposing(event) || !isOpen()) return;
    event.preventDefault();
    close();
  });
  form.addEventListener("input", open);
  form.addEventListener("reset", close);
  box.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) hide();
  });
  if (box.matches(":focus-within")) open();
  else followHistory();
}
