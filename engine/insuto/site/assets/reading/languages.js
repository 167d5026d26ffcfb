/** How far down the screen a heading may be, and still head what is being read. */
const READING_LINE = 1 / 3;

/** The anchor of the address while that is in sight, and else that of the section on screen. */
function place() {
  if (location.hash.includes("=")) return location.hash; // It holds a position, not a place.
  const top = document.getElementById(location.hash.slice(1))?.getBoundingClientRect().top;
  if (top !== undefined && top >= 0 && top < innerHeight) return location.hash;
  const headings = [...document.querySelectorAll("article :is(h2, h3, h4)[id]")];
  const line = innerHeight * READING_LINE;
  const reached = headings.findLast((each) => each.getBoundingClientRect().top < line);
  return reached && scrollY > 0 ? `#${reached.id}` : "";
}

/** Ids are the same in every language, so a link to another one can keep the reader's place. */
export function keepPlaceAcrossLanguages() {
  for (const link of document.querySelectorAll("a.insuto-language")) {
    const lead = (/** @type {string} */ hash) => {
      /** @type {HTMLAnchorElement} */ (link).hash = hash;
    };
    lead(location.hash);
    addEventListener("hashchange", () => lead(location.hash));
    for (const use of ["pointerdown", "click"]) link.addEventListener(use, () => lead(place()));
  }
}
