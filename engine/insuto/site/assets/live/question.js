/** Multiple choice. The build has put every answer's explanation in the page. */

import { tick } from "./achievements.js";
import { part, parts } from "./page.js";

for (const widget of parts(document, ".insuto-question")) {
  const earn = tick(widget);
  const options = parts(widget, "[data-option]");
  const verdicts = parts(widget, ".insuto-question__verdict");

  options.forEach((option, chosen) => {
    option.addEventListener("click", () => {
      const result = verdicts[chosen].dataset.verdict;
      widget.dataset.status = option.dataset.verdict = result;
      options.forEach((each, n) => each.setAttribute("aria-pressed", String(n === chosen)));
      verdicts.forEach((each, n) => (each.hidden = n !== chosen));
      part(widget, ".insuto-question__verdicts").scrollIntoView({ block: "nearest" });
      if (result === "right") earn();
    });
  });
}
