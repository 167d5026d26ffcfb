/** The replay page: a log or a record, one stop at a time. */

/** @import {Contents} from "./types.js" */
import { Board } from "./board.js";
import { ask } from "./engine.js";
import { onDrop, onPick, readText } from "./files.js";
import { action, dataOf, make, part, say } from "./page.js";
import { drawChart } from "./score-chart.js";
import { cite, divergence } from "./sentences.js";
import { Status } from "./status.js";
import { bookmark, watch, watched } from "./watched.js";

const widget = part(document, ".insuto-replay");
/** @type {{limit: number}} */
const { limit } = dataOf(widget);
const lobby = part(widget, ".insuto-replay__lobby");
const viewer = part(widget, ".insuto-replay__viewer");
const verdict = part(widget, ".insuto-replay__verdict");
/** @type {HTMLTextAreaElement} */
const pasted = part(lobby, "textarea");
/** @type {HTMLInputElement} */
const slider = part(viewer, 'input[type="range"]');
const lobbyStatus = new Status(widget, part(lobby, ".insuto-status"));
const board = new Board(widget, async () => {});

/** @type {{text: string, contents: Contents, moveCursor: (stop: number) => void}} */
let reel;
let shown = -1;

/** @type {Record<string, () => void>} */
const MOVES = {
  first: () => go(0),
  previous: () => go(slider.valueAsNumber - 1),
  next: () => go(slider.valueAsNumber + 1),
  last: () => go(Infinity),
};
/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: MOVES.previous,
  ArrowRight: MOVES.next,
  Home: MOVES.first,
  End: MOVES.last,
};

for (const [name, move] of Object.entries(MOVES)) action(viewer, name, move);
slider.addEventListener("input", () => go(slider.valueAsNumber));
viewer.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
action(viewer, "another", () => {
  watch("");
  showLobby();
});
part(lobby, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  open(new Blob([pasted.value]));
});
onPick(part(lobby, 'input[type="file"]'), open);
onDrop(widget, open);
const earlier = watched.read().value?.text;
if (earlier) lobbyStatus.run(() => show(earlier, bookmark.read().value?.stop ?? 0));

function showLobby() {
  lobby.hidden = false;
  viewer.hidden = true;
  verdict.replaceChildren();
  delete widget.dataset.status;
}

/** @param {Blob} file */
function open(file) {
  showLobby();
  lobbyStatus.run(async () => {
    const text = await readText(file, limit);
    await show(text, 0);
    watch(text);
  });
}

/**
 * @param {string} text
 * @param {number} stop
 */
async function show(text, stop) {
  /** @type {Contents} */
  const contents = await ask("contents", { text });
  widget.dataset.status = contents.mismatch || contents.divergence ? "mismatch" : "agrees";
  verdict.replaceChildren(judge(contents));
  if (!contents.stops.length) return;
  reel = { text, contents, moveCursor: drawChart(part(viewer, ".insuto-score"), contents, go) };
  slider.max = String(contents.stops.length - 1);
  lobby.hidden = true;
  viewer.hidden = false;
  shown = -1;
  go(stop);
  widget.scrollIntoView();
  part(viewer, '[data-action="next"]').focus({ preventScroll: true });
}

/** @param {number} stop */
function go(stop) {
  slider.valueAsNumber = Math.max(0, Math.min(stop, reel.contents.stops.length - 1));
  // The slider may have moved on by the time this runs; then only its latest stop is drawn.
  board.status.run(async () => {
    const wanted = slider.valueAsNumber;
    if (wanted === shown) return;
    const { text, contents, moveCursor } = reel;
    const drawing = await ask("stop", { text, stop: wanted });
    const { turn, line } = contents.stops[wanted];
    const values = { turn, line, stop: wanted + 1, stops: contents.stops.length };
    const prompt = say(line ? "place-in-log" : "place-in-record", values);
    board.show({ ...drawing, prompt });
    slider.setAttribute("aria-valuetext", prompt);
    moveCursor(wanted);
    // The first stop is left under the verdict, which is the first thing to read.
    if (shown >= 0) board.showChanges();
    shown = wanted;
    bookmark.write({ stop: wanted });
  });
}

/**
 * Whether the game agrees with the rules, and if not, where.
 * @param {Contents} contents
 */
function judge({ mismatch, divergence: notice, over }) {
  if (notice)
    return make("div", { className: "insuto-note insuto-note--warn" }, ...divergence(notice));
  if (!mismatch) {
    return make(
      "p",
      { className: "insuto-note insuto-note--good" },
      say(over ? "agrees" : "agrees-so-far"),
    );
  }
  return make(
    "div",
    { className: "insuto-note insuto-note--bad" },
    make("p", {}, make("strong", {}, say("mismatch", { line: mismatch.line }))),
    make("p", { className: "insuto-note__detail", translate: false }, mismatch.quotation),
    ...mismatch.reasons.map((each) => make("p", {}, ...cite(each, true))),
  );
}
