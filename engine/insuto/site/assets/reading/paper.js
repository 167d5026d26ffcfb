/** Fits things to a sheet. Their size depends on the reader's fonts, so no stylesheet can. */

/** In millimetres: what fits inside the margins of both A4 and Letter. */
const PAGE = { width: 180, diagram: 215 };
const SHEET = { width: 188, height: 252 };
const PIXELS_PER_MM = 96 / 25.4;

/** @param {Element} element */
const heightOf = (element) => element.getBoundingClientRect().height / PIXELS_PER_MM;

/**
 * Gives a quick reference the largest type, from 14 points down to 9, that keeps it on one sheet.
 * @param {HTMLElement} article
 */
function fillSheet(article) {
  article.style.width = `${SHEET.width}mm`;
  for (let points = 14; points >= 9; points -= 0.25) {
    article.style.setProperty("--insuto-sheet-type", `${points}pt`);
    if (heightOf(article) <= SHEET.height) break;
  }
}

/**
 * A diagram that is taller than a page would be cut in two.
 * @param {HTMLElement} article
 */
function shrinkTallDiagrams(article) {
  article.style.width = `${PAGE.width}mm`;
  const diagrams = [...article.querySelectorAll(".insuto-diagram")];
  for (const each of diagrams) each.removeAttribute("style");
  const scales = diagrams.map((each) => Math.min(1, PAGE.diagram / heightOf(each)));
  diagrams.forEach((each, at) => each.setAttribute("style", `--insuto-fit: ${scales[at]}`));
}

export function prepareForPaper() {
  for (const button of document.querySelectorAll(".insuto-print")) {
    button.addEventListener("click", () => print());
    button.removeAttribute("hidden");
  }
  // Unlike `beforeprint`, this comes once the styles for paper are on.
  matchMedia("print").addEventListener("change", ({ matches }) => {
    const article = document.querySelector("article");
    if (!(matches && article)) return;
    if (article.querySelector(".insuto-sheet")) fillSheet(article);
    else shrinkTallDiagrams(article);
    article.style.width = "";
  });
}
