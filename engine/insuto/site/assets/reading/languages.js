/** Ids are the same in every language, so a link to another one can keep the anchor. */
export function keepPlaceAcrossLanguages() {
  const follow = () => {
    for (const link of document.querySelectorAll("a.insuto-language")) {
      /** @type {HTMLAnchorElement} */ (link).hash = location.hash;
    }
  };
  follow();
  addEventListener("hashchange", follow);
}
