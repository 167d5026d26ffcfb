/** The Try it page. Its address holds the position and the moves, and nothing else does. */

/** @import {Sheet} from "./types.js" */
import { Board } from "./board.js";
import { DialBox } from "./dials.js";
import { Problem, ask } from "./engine.js";
import { action, dataOf, game, make, part, root, say } from "./page.js";
import { defectNote, outcomeItem, rulingNote } from "./ruling.js";
import { Status } from "./status.js";
import { ignoreRepeats } from "./taps.js";

const widget = part(document, ".insuto-try");
/** @type {{standings: Record<string, string>}} */
const { standings } = dataOf(widget);
const [table, editor, outcomes, copied] = ["table", "editor", "outcomes", "copied"].map(area);
const status = new Status(widget, part(widget, ":scope > .insuto-status"));
const board = new Board(widget, (id) => (editing ? act({ panel: id }) : move({ choice: id })), {
  listsIllegal: true,
});
const dials = new DialBox(editor, (request) => board.status.run(() => act(request)));

/** @type {Sheet} */
let sheet;
let editing = false;
let odds = false;

const back = tool("back", () => move({ step: sheet.made - 1 }));
const forward = tool("forward", () => move({ step: sheet.made + 1 }));
const toTheEnd = tool("to-the-end", () => move({ step: sheet.made + sheet.ahead }));
const showOdds = tool("odds", () => {
  odds = !odds;
  return act({});
});
const change = tool("change", async () => {
  editing = true;
  await act({});
  if (sheet.verdict) board.lookAt(sheet.verdict.choice);
  board.focus();
});
const [tryAMove, seeResult] = ["try-a-move", "see-result"].map((name) =>
  tool(name, async () => {
    await move({});
    showResult();
    board.focus();
  }),
);
const copyLink = action(widget, "copy-link", () => copy(location.href));
const copyExample = action(widget, "copy-example", () => copy(sheet.example));
action(widget, "plain", () => (location.hash = "position="));
// A jump to a heading must not take the position out of the address.
addEventListener("hashchange", () => (fragment().includes("=") ? arrive() : keepInAddress()));
ignoreRepeats(table);
arrive();

/** @param {string} name */
function area(name) {
  return part(widget, `.insuto-try__${name}`);
}

/**
 * @param {string} name
 * @param {() => Promise<void>} task
 */
function tool(name, task) {
  return action(widget, name, () => board.status.run(task));
}

/** A chat app may have encoded the separators. */
function fragment() {
  return location.hash.slice(1).replace(/%3D|%26/gi, decodeURIComponent);
}

function keepInAddress() {
  if (table.hidden) return;
  const ending = sheet.outcomes.length ? "&odds" : "";
  history.replaceState(history.state, "", `#position=${sheet.address}${ending}`);
}

function arrive() {
  const given = new URLSearchParams(fragment());
  table.hidden = copyLink.disabled = copyExample.disabled = true;
  status.run(async () => {
    const [example, variant] = given.get("example")?.split("/") ?? [];
    const isReady = variant === "ready";
    const address = example
      ? await exampleAddress(example, isReady ? 1 : Number(variant ?? 1))
      : (given.get("position") ?? "");
    editing = !address;
    odds = fragment().includes("&odds") || isReady;
    const step = isReady ? Number.MAX_SAFE_INTEGER : undefined;
    board.clear();
    show(await ask("try", { address, editing, odds, step }));
    // By the next frame, the progress bar above the table has gone.
    requestAnimationFrame(() => table.scrollIntoView());
    if (!editing) board.bringIntoView();
    showResult();
  });
}

/**
 * A game has hundreds of them, which only a reader who comes from an example need fetch.
 * @param {string} name
 * @param {number} nth
 * @returns {Promise<string>}
 */
async function exampleAddress(name, nth) {
  const url = new URL(`assets/insuto/positions/${game}.json`, root);
  const known = await fetch(url, { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => Promise.reject(new Problem("load-failed")));
  const address = Object.hasOwn(known, name) && known[name][nth - 1];
  if (!address) throw new Problem("no-such-example");
  return address;
}

/** @param {object} request */
async function act(request) {
  const { address, panel } = sheet;
  show(await ask("try", { address, panel, editing, odds: odds && !editing, ...request }));
}

/** @param {object} request */
async function move(request) {
  editing = false;
  await act(request);
  table.scrollIntoView();
  if (sheet.verdict?.allowed !== false) board.bringIntoView();
}

/** @param {Sheet} reply */
function show(reply) {
  sheet = reply;
  const { board: drawing, verdict } = sheet;
  editing = Boolean(sheet.panel) && (editing || !drawing);
  table.hidden = false;
  keepInAddress();
  table.dataset.mode = drawing ? (editing ? "editing" : "moving") : "impossible";
  editor.hidden = !editing;
  dials.show(sheet);
  part(table, '[data-note="partial"]').hidden = !sheet.is_partial || editing;
  area("ruling").replaceChildren(
    drawing ? (verdict ? rulingNote(verdict, standings) : "") : defectNote(sheet.defects),
  );
  outcomes.replaceChildren(...sheet.outcomes.map(outcomeItem));
  outcomes.hidden = !sheet.outcomes.length;
  showTools();
  // An impossible position leaves the last possible one in sight.
  const prompt = editing ? say("tap-to-change") : drawing?.prompt || say("no-decision");
  if (drawing) board.show({ ...drawing, prompt });
  copied.replaceChildren();
}

/** For a reader who has come for the answer, rather than to move on. */
function showResult() {
  board.unfold();
  if (sheet.verdict) board.lookAt(sheet.verdict.choice);
}

function showTools() {
  back.hidden = editing;
  back.disabled = !sheet.made;
  forward.hidden = editing || !sheet.ahead;
  toTheEnd.hidden = editing || sheet.ahead < 2;
  showOdds.hidden = editing || !sheet.has_odds;
  showOdds.ariaPressed = String(odds);
  change.hidden = editing || !sheet.panel;
  tryAMove.hidden = !editing || sheet.made > 0;
  seeResult.hidden = !editing || !sheet.made;
  tryAMove.disabled = !sheet.board;
  copyLink.disabled = false;
  copyExample.disabled = !sheet.example;
}

/**
 * The text is shown too, since a browser may refuse the clipboard.
 * @param {string} text
 */
async function copy(text) {
  const write = async () => navigator.clipboard.writeText(text);
  const outcome = await write().then(
    () => say("copied"),
    () => say("not-copied"),
  );
  const rows = Math.min(12, text.split("\n").length);
  const box = make("textarea", { value: text, readOnly: true, rows, wrap: "off" });
  copied.replaceChildren(make("label", { className: "insuto-field" }, outcome, box));
  copied.scrollIntoView({ block: "nearest" });
}
