// Wakes the search box. Nothing else of the search is loaded until a reader turns to it.

const box = document.querySelector(".insuto-search");
const input = box?.querySelector("input");

if (box instanceof HTMLElement && input) {
  const wake = async () => {
    (await import("./search/box.js")).run(box);
  };
  if (box.matches(".insuto-search--page, :focus-within")) wake();
  else input.addEventListener("focus", wake, { once: true });

  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.matches("input, textarea, select, [contenteditable]");
    const isHeld = event.ctrlKey || event.metaKey;
    if (isHeld ? event.key !== "k" : event.key !== "/" || isTyping) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
