// Wakes the search box. Nothing else of the search is loaded until a reader turns to it.

const box = document.querySelector(".insuto-search");
const input = box?.querySelector("input");

if (box instanceof HTMLElement && input && !box.dataset.excuse) {
  /** @type {Promise<void> | undefined} */
  let running;
  const start = async () => {
    // Asked for together, they take one round trip, and not one for each level of imports.
    await Promise.all(
      box.dataset.modules?.split(" ").map((name) => import(`./search/${name}`)) ?? [],
    );
    (await import("./search/box.js")).run(box);
  };
  const wake = () => (running ??= start());
  if (box.matches(".insuto-search--page, :focus-within") || history.state?.search) wake();
  input.addEventListener("focus", wake);
  addEventListener("popstate", () => history.state?.search && wake());

  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches("input, textarea, select, [contenteditable]");
    const isHeld = event.ctrlKey || event.metaKey;
    if (isHeld ? event.key !== "k" : event.key !== "/" || isTyping) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
