// Comforts for a page that is being read. Every page reads in full without them.

import { offerFilters } from "./reading/filters.js";
import { keepPlaceAcrossLanguages } from "./reading/languages.js";
import { linkTabs } from "./reading/tabs.js";

keepPlaceAcrossLanguages();
linkTabs();
for (const list of document.querySelectorAll(".insuto-filtered")) offerFilters(list);
