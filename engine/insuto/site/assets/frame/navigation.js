// What the theme's own script does for a page of ours. See `needs_stock_script` in theme.py.
// It is no module, so that it also runs in a page that is opened as a file.
{
  /** @type {Record<string, string>} */
  const PAGE_KEYS = { p: "prev", ",": "prev", n: "next", ".": "next" };
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const drawer = /** @type {HTMLInputElement} */ (document.getElementById("__drawer"));
  const targetOf = (/** @type {string} */ hash) => document.getElementById(hash.slice(1));

  const wrapTables = () => {
    for (const table of all("article table:not([class])")) {
      for (const className of ["md-typeset__scrollwrap", "md-typeset__table"]) {
        const wrapper = Object.assign(document.createElement("div"), { className });
        table.replaceWith(wrapper);
        wrapper.append(table);
      }
    }
  };

  const runMenu = () => {
    for (const link of all(".md-sidebar a")) link.onclick = () => void (drawer.checked = false);
    for (const label of all(".md-sidebar label[tabindex]")) {
      const toggle = /** @type {HTMLInputElement} */ (Reflect.get(label, "control"));
      const [section] = all(`[aria-labelledby="${label.id}"]`);
      toggle.onchange = () => section?.setAttribute("aria-expanded", `${toggle.checked}`);
    }
    const [current] = all(".md-sidebar--primary a.md-nav__link--active");
    const menu = current?.closest(".md-sidebar__scrollwrap");
    if (menu && getComputedStyle(menu).overflowY === "auto") {
      const depth = current.getBoundingClientRect().top - menu.getBoundingClientRect().top;
      menu.scrollTop = depth - menu.clientHeight / 2;
    }
  };

  /** The table of contents marks the section that is being read, and dims those before it. */
  const followReading = () => {
    const line = all(".md-header")[0].offsetHeight * 2;
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    for (const contents of all("[data-md-component=toc]")) {
      const links = [...contents.querySelectorAll("a")];
      const passed = links.filter(
        ({ hash }) => isAtEnd || (targetOf(hash)?.getBoundingClientRect().top ?? line) < line,
      );
      for (const link of links) {
        link.classList.toggle("md-nav__link--passed", passed.includes(link));
        link.classList.toggle("md-nav__link--active", link === passed[passed.length - 1]);
      }
    }
  };

  const unfoldForPaper = () => {
    const folded = all("article details:not([open])");
    const toggle = (open = false) => folded.forEach((each) => each.toggleAttribute("open", open));
    toggle(true);
    addEventListener("afterprint", () => toggle(), { once: true });
  };

  /** @param {KeyboardEvent} event */
  const obeyKey = ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    if (target.isContentEditable || target.matches("input, textarea, select")) return;
    if (key === "Enter" && target instanceof HTMLLabelElement) target.click();
    const [page] = PAGE_KEYS[key] ? all(`link[rel=${PAGE_KEYS[key]}]`) : [];
    if (page instanceof HTMLLinkElement) location.assign(page.href);
  };

  document.documentElement.classList.remove("no-js");
  document.documentElement.classList.add("js", "insuto-lean");
  wrapTables();
  runMenu();
  addEventListener("scroll", followReading);
  addEventListener("load", followReading);
  addEventListener("beforeprint", unfoldForPaper);
  addEventListener("keydown", obeyKey);
}
