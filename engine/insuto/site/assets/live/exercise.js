/** An exercise. Its start is drawn by the build, so the engine is not loaded until the first move. */

/** @import {Choice, Link, Option, Sentence, Standing} from "./types.js" */
import { tick } from "./achievements.js";
import { Board } from "./board.js";
import { Problem, ask } from "./engine.js";
import { action, dataOf, game, parts } from "./page.js";
import { learnLinks } from "./sentences.js";
import { Slot } from "./storage.js";
import { ignoreRepeats } from "./taps.js";

/** @param {HTMLElement} widget */
function setUp(widget) {
  /** @type {{statements: string[], links: Record<string, Link>, prompt: string, options: Option[]}} */
  const { statements, links, ...start } = dataOf(widget);
  /** @type {Choice[]} */
  let made = [];
  const attempt = storedAttempt(widget.dataset.task ?? "", statements.join(""));
  const earn = tick(widget);
  const board = new Board(widget, choose);
  const undo = action(widget, "undo", () => board.status.run(() => goBack(made.slice(0, -1))));
  const restart = action(widget, "restart", () => board.status.run(() => goBack([])));
  for (const name of ["hint", "solution"]) {
    const [panel] = parts(widget, `.insuto-exercise__${name}`);
    if (!panel) continue;
    const toggle = action(widget, name, () => {
      panel.hidden = !panel.hidden;
      toggle.setAttribute("aria-expanded", String(!panel.hidden));
      panel.scrollIntoView({ block: "nearest" });
    });
  }
  ignoreRepeats(widget);
  learnLinks(links);
  board.offer(start);
  if (attempt.read().length) board.status.run(resume);

  /** Takes up the moves made before a link was followed. The page stays where it is. */
  async function resume() {
    const kept = attempt.read();
    try {
      draw(await ask("exercise", { statements, made: kept }), kept);
    } catch (error) {
      // The engine has changed since, and the moves no longer fit it.
      if (error instanceof Problem && error.kind === "crashed") attempt.write([]);
      else throw error;
    }
  }

  /** @param {Choice} choice */
  async function choose(choice) {
    /** @type {Standing | {refusal: Sentence}} */
    const reply = await ask("exercise", { statements, made, choice });
    if ("refusal" in reply) board.refuse(reply.refusal);
    else show(reply, [...made, choice]);
  }

  /** @param {Choice[]} kept */
  async function goBack(kept) {
    show(await ask("exercise", { statements, made: kept }), kept);
    if (!kept.length) board.focus();
  }

  /**
   * @param {Standing} standing
   * @param {Choice[]} choices
   */
  function show(standing, choices) {
    draw(standing, choices);
    attempt.write(choices);
    if (standing.status === "open") board.bringIntoView();
    else board.showChanges();
    if (standing.status === "solved") earn();
  }

  /**
   * @param {Standing} standing
   * @param {Choice[]} choices
   */
  function draw(standing, choices) {
    made = choices;
    widget.dataset.status = standing.status;
    for (const each of parts(widget, "[data-when]"))
      each.hidden = each.dataset.when !== standing.status;
    undo.disabled = restart.disabled = !made.length;
    board.show(standing.board);
  }
}

/**
 * The learner's moves in this tab, in any language.
 * @param {string} name
 * @param {string} source Moves that were made in another version of the exercise do not count.
 */
function storedAttempt(name, source) {
  /** @type {Slot<{source: string, made: Choice[]}>} */
  const slot = new Slot(
    `exercise:${game}:${name}`,
    1,
    (value) => value.source === source && Array.isArray(value.made),
    "sessionStorage",
  );
  return {
    read: () => slot.read().value?.made ?? [],
    write: (/** @type {Choice[]} */ made) => slot.write({ source, made }),
  };
}

parts(document, ".insuto-exercise").forEach(setUp);
