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
 * Shows a list's filters, and hides the rows that they rule out.
 * @param {Element} list holds a `.insuto-filters` form, and rows that have `data-keywords`
 */
export function offerFilters(list) {
  const form = /** @type {HTMLFormElement} */ (list.querySelector(".insuto-filters"));
  const query = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const count = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const menus = [...form.querySelectorAll("select")];
  const elements = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[data-keywords]"));
  const rows = [...elements].map((element) => ({
    element,
    // Unlike textContent, this leaves out what is folded away.
    text: fold(`${element.innerText} ${element.dataset.keywords}`),
    /** @type {Record<string, string[]>} */
    facets: JSON.parse(element.dataset.facets ?? "{}"),
  }));

  const filter = () => {
    const words = fold(query.value).split(/\s+/);
    const chosen = menus.filter((menu) => menu.value);
    for (const { element, text, facets } of rows) {
      element.hidden = !(
        words.every((word) => text.includes(word)) &&
        chosen.every((menu) => facets[menu.name]?.includes(menu.value))
      );
    }
    const shown = rows.filter((row) => !row.element.hidden).length;
    count.value = (shown ? count.dataset.some : count.dataset.none)?.replace("{shown}", `${shown}`) ?? "";
  };

  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  // Going back restores the controls' values after this script has run.
  addEventListener("pageshow", filter);
  form.hidden = false;
  filter();
}
