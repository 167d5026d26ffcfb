/** A calculator. The build works out its first answer, and the engine every later one. */

/** @import {Answer, Link, Worksheet} from "./types.js" */
import { ask } from "./engine.js";
import { Form } from "./form.js";
import { dataOf, language, make, part, parts } from "./page.js";
import { cite, learnLinks } from "./sentences.js";
import { Status } from "./status.js";

const PERCENT = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });

/** @param {HTMLElement} widget */
function setUp(widget) {
  /** @type {{name: string, sheet: Worksheet, links: Record<string, Link>}} */
  const { name, sheet, links } = dataOf(widget);
  const form = new Form(part(widget, ".insuto-fields"));
  const answers = part(widget, ".insuto-calculator__answers");
  const status = new Status(widget, part(widget, ".insuto-status"));
  learnLinks(links);
  show(sheet);

  widget.addEventListener("change", () => {
    answers.toggleAttribute("data-stale", true);
    if (!form.check()) return;
    status.run(async () => {
      const given = form.values;
      const reply = await ask("calculate", { name, given });
      // If the form has changed meanwhile, another run is waiting behind this one.
      if (JSON.stringify(given) === JSON.stringify(form.values)) show(reply);
    });
  });

  /** @param {Worksheet} worksheet */
  function show(worksheet) {
    form.show(worksheet.inputs);
    answers.replaceChildren(...worksheet.answers.map(row));
    answers.toggleAttribute("data-stale", false);
  }
}

/** @param {Answer} answer */
function row(answer) {
  const text = make("span", {}, ...cite(answer));
  if (!answer.likelihood) {
    return make("li", { className: answer.refused ? "insuto-note insuto-note--bad" : "" }, text);
  }
  const [ways, total] = answer.likelihood;
  const bar = make("span", { className: "insuto-odds__bar" });
  bar.style.setProperty("--share", `${(100 * ways) / total}%`);
  const fraction = make(
    "span",
    { className: "insuto-odds__fraction" },
    total === 1 ? "" : `${ways}/${total}`,
  );
  return make(
    "li",
    { className: "insuto-odds" },
    text,
    bar,
    fraction,
    make("b", {}, PERCENT.format(ways / total)),
  );
}

parts(document, ".insuto-calculator").forEach(setUp);
