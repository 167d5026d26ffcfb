/** Choosing a tab in one example chooses it in all, without moving that example on screen. */
export function linkTabs() {
  const tabs = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(".insuto-tabs input")
  );
  for (const chosen of tabs) {
    chosen.addEventListener("change", () => {
      const before = chosen.getBoundingClientRect().top;
      for (const tab of tabs) tab.checked = tab.value === chosen.value;
      scrollBy(0, chosen.getBoundingClientRect().top - before);
    });
  }
}
