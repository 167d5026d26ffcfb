// The theme's switch of colours. It stores a choice as the theme does, so the two can share it.
{
  const SYSTEMS = "(prefers-color-scheme)";
  const KEY = "__palette";
  const options = [...document.querySelectorAll(`input[name="${KEY}"]`)].map(
    (each) => /** @type {HTMLInputElement} */ (each),
  );
  const mediaOf = (/** @type {HTMLElement} */ option) => option.dataset.mdColorMedia ?? "";
  const suitsSystem = (/** @type {HTMLElement} */ option) => matchMedia(mediaOf(option)).matches;
  const barColour = Object.assign(document.createElement("meta"), { name: "theme-color" });

  const stored = () => {
    try {
      return options[Reflect.get(window, "__md_get")(KEY).index];
    } catch {
      return undefined; // Nothing is stored, or storage is blocked.
    }
  };

  const paint = (chosen = stored() ?? options.find(suitsSystem) ?? options[0]) => {
    const media = mediaOf(chosen);
    const system = options.find((each) => mediaOf(each) !== SYSTEMS && suitsSystem(each));
    const shown = (media === SYSTEMS && system) || chosen;
    const { mdColorScheme: scheme, mdColorPrimary: primary, mdColorAccent: accent } = shown.dataset;
    const color = { media, scheme, primary, accent };
    for (const [key, value] of Object.entries(color)) {
      document.body.setAttribute(`data-md-color-${key}`, value ?? "");
    }
    for (const option of options) {
      const label = option.nextElementSibling;
      if (label instanceof HTMLLabelElement) label.hidden = option !== chosen;
    }
    chosen.checked = true;
    const header = /** @type {Element} */ (document.querySelector(".md-header"));
    barColour.content = getComputedStyle(header).backgroundColor;
    return { index: options.indexOf(chosen), color };
  };

  for (const [at, option] of options.entries()) {
    option.onchange = () => {
      const choice = paint(option);
      try {
        Reflect.get(window, "__md_set")(KEY, choice);
      } catch {
        // Storage is blocked, so the choice lasts for this page.
      }
    };
    option.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const next = options[(at + 1) % options.length];
      next.click();
      next.focus();
    };
  }
  if (options.length) {
    document.head.append(barColour);
    paint();
    matchMedia("(prefers-color-scheme: dark)").onchange = () => paint();
  }
}
