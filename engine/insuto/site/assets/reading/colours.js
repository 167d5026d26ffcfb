/** Material keeps the first colours that it shows. Only a choice against the system's should last. */
export function followSystemColours() {
  addEventListener("pagehide", () => {
    try {
      if (matchMedia(document.body.dataset.mdColorMedia ?? "not all").matches) {
        const { pathname } = Reflect.get(window, "__md_scope");
        localStorage.removeItem(`${pathname}.__palette`);
      }
    } catch {
      // Storage is blocked, so nothing was kept.
    }
  });
}
