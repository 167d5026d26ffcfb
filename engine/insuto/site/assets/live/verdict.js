/** Has the engine check a file, and shows what it found. */

/** @import {Finding, Reading} from "./types.js" */
import { ask } from "./engine.js";
import { readBytes } from "./files.js";
import { make, say } from "./page.js";
import { cite } from "./sentences.js";

/**
 * @param {Blob} file
 * @param {HTMLElement} widget Its `data-kind` and `data-limit` say what the file should be.
 * @returns {Promise<{reading: Reading, data: string}>} With the file's bytes, in Base64.
 */
export async function check(file, { dataset: { kind, limit } }) {
  // One byte over the limit is enough for the engine to refuse the file in its own words.
  const data = await readBytes(file.slice(0, Number(limit) + 1));
  return { reading: await ask("read-file", { kind, data }), data };
}

/**
 * @param {string} heading
 * @param {Reading} reading
 */
export function verdict(heading, { sound, mistakes, summary }) {
  const lists = [mistakes, summary]
    .filter((findings) => findings.length)
    .map((each) => make("ul", { className: "insuto-findings", tabIndex: 0 }, ...each.map(item)));
  return make(
    "div",
    { className: `insuto-note insuto-note--${sound ? "good" : "bad"}` },
    make("p", {}, make("strong", {}, heading)),
    ...lists,
  );
}

/** @param {Finding} finding */
function item(finding) {
  const { line, spread } = finding;
  const place = line ? [make("b", {}, say("line", { line })), " "] : [];
  return make("li", {}, ...place, ...cite(finding, true), ...(spread.length ? [bars(spread)] : []));
}

/** @param {[number, number][]} spread Each value, and how many have it. */
function bars(spread) {
  const most = Math.max(1, ...spread.map(([, count]) => count));
  const columns = spread.map(([value, count]) => {
    const bar = make("i");
    bar.style.setProperty("--share", String(count / most));
    return make("span", {}, String(count), bar, make("b", {}, String(value)));
  });
  const ariaLabel = spread.map(([value, count]) => `${value}: ${count}`).join(", ");
  return make("div", { className: "insuto-spread", role: "img", ariaLabel }, ...columns);
}
