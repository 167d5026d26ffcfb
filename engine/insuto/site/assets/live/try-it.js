/** The Try it page. Its address holds the position and the moves, and nothing else does. */

/** @import {Sheet} from "./types.js" */
import { Board } from "./board.js";
import { Problem, ask } from "./engine.js";
import { Form } from "./form.js";
import { action, button, dataOf, make, part, parts, say } from "./page.js";
import { defectNotes, outcomeItem, rulingNote } from "./ruling.js";
import { Status } from "./status.js";
import { ignoreRepeats } from "./taps.js";

const widget = part(document, ".insuto-try");
/** @type {{standings: Record<string, string>}} */
const { standings } = dataOf(widget);
/** @type {HTMLDetailsElement} */
const editor = part(widget, ".insuto-try__editor");
const [table, panels, outcomes, copied] = ["table", "panels", "outcomes", "copied"].map(area);
const fields = part(editor, ".insuto-fields");
const status = new Status(widget, part(widget, ":scope > .insuto-status"));
const board = new Board(widget, (choice) => move({ choice }), { listsIllegal: true });

/** @type {Sheet} */
let sheet;
let form = new Form(fields);
let panel = "";

const back = action(widget, "back", () => step(-1));
const forward = action(widget, "forward", () => step(+1));
const toTheEnd = action(widget, "to-the-end", () => step(sheet.ahead));
const odds = action(widget, "odds", () =>
  board.status.run(async () => {
    await act({ odds: true });
    outcomes.scrollIntoView();
  }),
);
const change = action(widget, "change", () => {
  editor.open = true;
  editor.scrollIntoView();
  part(editor, "summary").focus({ preventScroll: true });
});
const copyLink = action(widget, "copy-link", () => copy(location.href));
const copyExample = action(widget, "copy-example", () => copy(sheet.example));
action(widget, "plain", () => (location.hash = "position="));
fields.addEventListener("change", ({ target }) => {
  const { name } = /** @type {HTMLSelectElement} */ (target);
  const turn = [name, form.values[name]];
  status.run(() => act({ turn }));
});
addEventListener("hashchange", () => location.hash.includes("=") && arrive());
ignoreRepeats(table);
arrive();

/** @param {string} name */
function area(name) {
  return part(widget, `.insuto-try__${name}`);
}

function arrive() {
  const given = new URLSearchParams(location.hash.slice(1));
  const example = given.get("example");
  editor.hidden = table.hidden = outcomes.hidden = true;
  copyLink.disabled = copyExample.disabled = true;
  area("defects").replaceChildren();
  status.run(async () => {
    const address = example
      ? document.getElementById(`example=${example}`)?.getAttribute("value")
      : (given.get("position") ?? "");
    if (typeof address !== "string") throw new Problem("no-such-example");
    board.clear();
    show(await ask("try", { address, panel }));
    editor.open = !address || !sheet.board;
    // By the next frame, the progress bar above the table has gone.
    if (!editor.open) requestAnimationFrame(() => table.scrollIntoView());
    board.bringIntoView();
  });
}

/** @param {object} request */
async function act(request) {
  show(await ask("try", { address: sheet.address, panel, ...request }));
}

/** @param {object} request */
async function move(request) {
  await status.idle;
  await act(request);
  editor.open = false;
  table.scrollIntoView();
  if (sheet.verdict?.allowed !== false) board.bringIntoView();
}

/** @param {number} moves */
function step(moves) {
  board.status.run(() => move({ step: sheet.made + moves }));
}

/** @param {Sheet} reply */
function show(reply) {
  sheet = reply;
  history.replaceState(history.state, "", `#position=${sheet.address}`);
  showEditor();
  part(table, '[data-note="partial"]').hidden = !sheet.is_partial;
  area("defects").replaceChildren(...defectNotes(sheet.defects));
  for (const place of ["ruling", "echo"].map(area))
    place.replaceChildren(...(sheet.verdict ? [rulingNote(sheet.verdict, standings)] : []));
  table.hidden = !sheet.board;
  if (sheet.board) board.show({ ...sheet.board, prompt: sheet.board.prompt || say("no-decision") });
  outcomes.replaceChildren(...sheet.outcomes.map(outcomeItem));
  outcomes.hidden = !sheet.outcomes.length;
  back.disabled = !sheet.made;
  forward.hidden = !sheet.ahead;
  toTheEnd.hidden = sheet.ahead < 2;
  odds.hidden = !sheet.has_odds;
  copyLink.disabled = false;
  copyExample.disabled = !sheet.example;
  copied.replaceChildren();
}

function showEditor() {
  editor.hidden = change.hidden = !sheet.panel;
  part(editor, '[data-note="simplified"]').hidden = !sheet.is_simplified;
  panel = sheet.panel;
  const shown = parts(panels, "button").map((each) => each.dataset.panel);
  if (String(shown) !== String(Object.keys(sheet.panels)))
    panels.replaceChildren(...Object.entries(sheet.panels).map(panelButton));
  for (const each of parts(panels, "button")) each.ariaPressed = `${each.dataset.panel === panel}`;
  // A form keeps its controls as the reader left them, but one change can bring others with it.
  const { values } = form;
  if (sheet.inputs.some(({ id, value }) => values[id] !== value)) form = new Form(fields);
  form.show(sheet.inputs);
}

/** @param {[string, string]} entry */
function panelButton([name, label]) {
  const control = button(label, () => status.run(() => act({ panel: name })));
  control.dataset.panel = name;
  return control;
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
}
