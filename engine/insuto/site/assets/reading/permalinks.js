const TOAST_MS = 2500;

/** A heading's link copies itself, besides putting its address in the address bar. */
export function copyPermalinks() {
  const toast = /** @type {HTMLElement} */ (document.querySelector(".insuto-toast"));
  let timer = 0;
  for (const link of document.querySelectorAll("a.headerlink")) {
    link.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(/** @type {HTMLAnchorElement} */ (link).href);
      } catch {
        return; // The browser refuses, or the site is not served securely.
      }
      toast.textContent = toast.dataset.copied ?? "";
      clearTimeout(timer);
      timer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
    });
  }
}

/** An old link lands on its heading unaided. This gives it today's address, to be passed on. */
export function followRenamedIds() {
  const follow = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.matches(".insuto-former")) location.replace(`#${target.parentElement?.id}`);
  };
  follow();
  addEventListener("hashchange", follow);
}
