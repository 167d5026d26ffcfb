/** The Play page: setting a game up, and playing it. */

/** @import {Choice, Input, Notice, Screen, Seating, Sentence} from "./types.js" */
/** @import {Saved} from "./saved-game.js" */
import { Board } from "./board.js";
import { ask } from "./engine.js";
import { onPick, readText, saveAs } from "./files.js";
import { Form } from "./form.js";
import { Log } from "./log.js";
import { OptionFile } from "./option-file.js";
import { action, button, dataOf, game, make, part, parts, say } from "./page.js";
import { askWhoPlays, botsChosen, followSeating } from "./seats.js";
import { divergence, reason } from "./sentences.js";
import * as savedGame from "./saved-game.js";
import { Status } from "./status.js";
import { ignoreRepeats } from "./taps.js";
import { offerReplay } from "./watched.js";

/** Longer than the slowest double click, and shorter than passing a device. */
const HAND_OVER_MS = 800;

const widget = part(document, ".insuto-play");
/** @type {{seats: Record<string, string>, seatings: Seating[], options: Input[], limit: number}} */
const { seats, seatings, options, limit } = dataOf(widget);
const lobby = part(widget, ".insuto-play__lobby");
const table = part(widget, ".insuto-play__table");
const lobbyStatus = new Status(widget, part(lobby, ":scope > .insuto-status"));
const optionsForm = new Form(part(lobby, ".insuto-play__options"));
const optionFiles = parts(lobby, ".insuto-option-file").map((field) => new OptionFile(field));
const board = new Board(widget, (choice) => act("choose", { choice }));
const log = new Log(
  part(widget, ".insuto-log"),
  part(widget, '[data-action="log"]'),
  (turn, show) =>
    board.status.run(async () =>
      show(await ask("log", { record: current.record, turn, seat: holder })),
    ),
);

/** @type {Saved} */
let current;
/** @type {string | null} The seat of whoever has the device. */
let holder = null;

const undo = action(widget, "undo", () => board.status.run(() => act("undo")));
action(widget, "save", () => saveAs(current.record, `${game}.json`));
part(widget, ".insuto-board__news").addEventListener("click", () => {
  // On a wide screen the log is in view already.
  if (!part(widget, ".insuto-log").offsetHeight) log.open(true);
});
action(widget, "leave", showLobby);
action(widget, "resume", resume);
action(widget, "rescue", () => {
  const { value, text } = savedGame.peek();
  saveAs(value?.record ?? text ?? "", `${game}.json`);
});
part(lobby, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  begin(async () => {
    const fromFiles = await Promise.all(optionFiles.map((each) => each.values()));
    const chosen = Object.assign(optionsForm.values, ...fromFiles);
    await open(afresh(await ask("set-up", { options: chosen }), botsChosen(lobby)), true);
  });
});
onPick(part(lobby, "form > .insuto-tools input"), (file) => begin(() => openFile(file)));

const header = document.querySelector("header");
const fitUnder = () => widget.style.setProperty("--header", `${header?.offsetHeight}px`);
if (header) new ResizeObserver(fitUnder).observe(header);
ignoreRepeats(widget);
optionsForm.show(options);
followSeating(lobby, optionsForm, seatings);
showLobby();
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival?.type !== "navigate") resume();

function showLobby() {
  const { state } = savedGame.peek();
  for (const each of parts(lobby, "[data-when]"))
    each.hidden = !each.dataset.when?.split(" ").includes(state);
  const wasPlaying = !table.hidden;
  lobby.hidden = false;
  table.hidden = true;
  // A game that could not be stored is still here to go back to.
  if (wasPlaying) part(lobby, '[data-when="sound"]').hidden = false;
  if (wasPlaying) widget.scrollIntoView();
}

function resume() {
  const saved = current ?? savedGame.resume();
  if (saved) begin(() => open(saved, false));
}

/** @param {() => Promise<void>} task */
function begin(task) {
  if (!lobbyStatus.isBusy) lobbyStatus.run(task);
}

/** @param {File} file */
async function openFile(file) {
  const logNote = part(lobby, '[data-note="log"]');
  offerReplay(logNote, "");
  const record = await readText(file, limit);
  if (await ask("is-log", { text: record })) return offerReplay(logNote, record);
  /** @type {{seats: string[], sitting: {bots: string[], seed: number} | null}} */
  const { seats: taken, sitting } = await ask("seats", { record });
  if (sitting) return open({ record, ...sitting, over: false }, true);
  // A lone seat is the reader's, so there is nothing to ask.
  if (taken.length === 1) return open(afresh(record, []), true);
  const names = Object.fromEntries(taken.map((seat) => [seat, seats[seat] ?? seat]));
  askWhoPlays(widget, names, (bots) => begin(() => open(afresh(record, bots), true)));
}

/**
 * @param {string} record
 * @param {string[]} bots
 * @returns {Saved}
 */
function afresh(record, bots) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { record, bots, seed, over: false };
}

/**
 * @param {Saved} saved
 * @param {boolean} isNew
 */
async function open(saved, isNew) {
  const { record, bots, seed } = saved;
  const reply = await ask("play", { record, bots, seed, holder: null });
  // Asked only now, so that a file which turns out to be no record puts nothing at risk.
  if (isNew && !savedGame.clear()) return;
  current = saved;
  lobby.hidden = true;
  table.hidden = false;
  log.clear();
  board.clear();
  note("divergence", reply.divergence ? divergence(reply.divergence) : []);
  scrollTo(0, 0);
  show(reply);
  board.focus();
  // If the bot goes first, the game is still busy until it has moved.
  await board.status.idle;
}

/**
 * @param {"choose" | "undo" | "move-bot" | "look"} action
 * @param {{choice?: Choice, holder?: string}} more
 * @returns {Promise<void>}
 */
async function act(action, more = {}) {
  const { record, bots, seed } = current;
  /** @type {{record: string, screen: Screen, divergence: Notice | null} | {refusal: Sentence}} */
  const reply = await ask("play", { record, bots, seed, holder, action, ...more });
  if ("refusal" in reply) return board.refuse(reply.refusal);
  if (action === "choose") note("divergence", []);
  show(reply);
}

/** @param {{record: string, screen: Screen}} reply */
function show({ record, screen }) {
  current = { ...current, record, over: screen.over };
  const changesHands = screen.seat !== holder;
  holder = screen.seat;
  const trouble = savedGame.keep(current);
  note("storage", trouble ? [make("p", {}, say(trouble))] : []);
  widget.dataset.status = screen.over
    ? "over"
    : screen.pass_to
      ? "passing"
      : screen.bot
        ? "bot"
        : "deciding";
  undo.disabled = !screen.can_undo;
  const [prompt, ...buttons] = next(screen);
  if (changesHands) board.clear();
  // The log cites the rules. A line of news has no room to.
  const steps = screen.board.steps.map((each) => ({ ...each, rule: null }));
  note("ending", screen.over ? [make("p", {}, ...reason(screen.ending))] : []);
  if (changesHands || !screen.bot) log.open(false);
  board.show({ ...screen.board, steps, prompt }, ...buttons);
  log.show(screen);
  if (changesHands) board.focus();
  // Bots move too quickly to follow, unless the reader is stepping through their game.
  if (!screen.bot || screen.is_watched) board.bringIntoView();
}

/**
 * What the game waits for: a prompt, and any button that moves it on.
 * @param {Screen} screen
 * @returns {[string, ...HTMLElement[]]}
 */
function next({ over, ending, pass_to, bot, is_watched, board: { prompt } }) {
  const moveBot = () => board.status.run(() => act("move-bot"));
  if (over) return [ending[0].text, primary(say("play-again"), showLobby)];
  if (pass_to) {
    const seat = seats[pass_to] ?? pass_to;
    const takeOver = primary(say("take-over", { seat }), () =>
      board.status.run(() => act("look", { holder: pass_to })),
    );
    // A hand that has been shown cannot be taken back, and the last player's finger is still near.
    takeOver.disabled = true;
    setTimeout(() => (takeOver.disabled = false), HAND_OVER_MS);
    return [say("pass-to", { seat }), takeOver];
  }
  if (!bot) return [prompt];
  const seat = seats[bot] ?? bot;
  if (is_watched) return [say("bot-next", { seat }), primary(say("go-on"), moveBot)];
  moveBot();
  return [say("bot-thinks", { seat })];
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function primary(label, onclick) {
  const control = button(label, onclick);
  control.classList.add("insuto-button--primary");
  return control;
}

/**
 * @param {string} name
 * @param {Node[]} content
 */
function note(name, content) {
  const element = part(table, `[data-note="${name}"]`);
  element.replaceChildren(...content);
  element.hidden = !content.length;
}
