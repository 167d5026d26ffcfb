// Comforts for a page that is being read. Every page reads in full without them.

import { followSystemColours } from "./reading/colours.js";
import { unfoldExamples } from "./reading/examples.js";
import { keepPlaceAcrossLanguages } from "./reading/languages.js";
import { followMovedRules } from "./reading/moved.js";
import { prepareForPaper } from "./reading/paper.js";
import { copyPermalinks, followRenamedIds } from "./reading/permalinks.js";
import { offerPopups } from "./reading/popup.js";
import { boardDetails, previews } from "./reading/previews.js";
import { reachScrollingRegions } from "./reading/scrolling.js";
import { terms } from "./reading/terms.js";

followSystemColours();
followRenamedIds();
const game = document.querySelector('meta[name="insuto-game"]');
if (game instanceof HTMLMetaElement) followMovedRules(game.content, game.lang);
keepPlaceAcrossLanguages();
copyPermalinks();
unfoldExamples();
prepareForPaper();
offerPopups([terms(), previews(), boardDetails()]);
reachScrollingRegions();
const lists = document.querySelectorAll(".insuto-filtered");
if (lists.length) {
  import("./reading/filters.js").then(({ offerFilters }) => lists.forEach(offerFilters));
}

const flowcharts = [...document.querySelectorAll("figure[data-library]")];
if (flowcharts.length) {
  import("./reading/flowcharts.js").then(({ drawFlowcharts }) => drawFlowcharts(flowcharts));
}
try {
  // Earlier releases stored 31 MB of Python's memory, which a reader had no way to remove.
  await caches.delete("insuto-snapshot");
} catch {
  // Storage is blocked, or the site is not served over HTTPS, so nothing was stored.
}
