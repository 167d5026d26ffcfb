/** A diagram on which moves are made, and the dock that says what to do. It knows no rules. */

/** @import {Board as Drawing, Choice, Option, Sentence} from "./types.js" */
import { fitDock, menu } from "./choices.js";
import { LEGAL, listenToControls, makeControls, markChosen, markOption } from "./controls.js";
import { fromMarkup } from "./markup.js";
import { button, make, part, parts, say } from "./page.js";
import { Panes } from "./panes.js";
import { cite, linkRules, listItems } from "./sentences.js";
import { panTo, rememberPlace, scrollTo, toMiddle } from "./sight.js";
import { Status } from "./status.js";
import { offerZoom } from "./zoom.js";

/** The most choices that are worth a button each. More than this are also listed in a menu. */
const FEW = 12;
/** Beside a diagram that takes the moves, more illegal buttons than this are only clutter. */
const ASIDES = 4;
const WANTED = "[data-wanted]";
const CHANGED = "[data-changed]";

export class Board {
  /** @type {Map<string, Option>} */
  #options = new Map();
  #chosen = "";
  #element;
  #diagram;
  #dock;
  #panes;
  #onChoose;
  #zoom;
  /** A whole game, unlike an exercise, is too much to lose by following a link. */
  #isWhole;
  #listsIllegal;

  /**
   * @param {HTMLElement} widget Holds the markup of the `board` macro in `templates/live/parts.html`.
   * @param {(choice: Choice) => Promise<void>} onChoose
   * @param {{listsIllegal?: boolean}} settings Whether every illegal move must be within reach.
   */
  constructor(widget, onChoose, { listsIllegal = false } = {}) {
    this.#listsIllegal = listsIllegal;
    this.#element = part(widget, ".insuto-board");
    this.#diagram = this.#part("diagram");
    this.#dock = this.#part("dock");
    this.#panes = new Panes(this.#diagram);
    this.#onChoose = onChoose;
    this.#isWhole = this.#element.closest(".insuto-live--whole") !== null;
    this.status = new Status(widget, part(this.#dock, ".insuto-status"));
    listenToControls(this.#diagram, (id) => this.#choose(id));
    this.#part("more").addEventListener("click", () => this.#unfold(!this.#isUnfolded));
    if (this.#isWhole)
      this.#zoom = offerZoom(this.#diagram, part(this.#dock, '[data-action="zoom"]'));
  }

  /** Forgets what the reader chose, opened, scrolled to and selected: the next is someone else. */
  clear() {
    this.#chosen = "";
    this.#diagram.replaceChildren();
    this.#diagram.scrollTo(0, 0);
    this.#panes.forget();
    this.#zoom?.(false);
    this.#unfold(false);
    for (const each of [this.#dock, this.#part("news")]) each.scrollTop = 0;
    getSelection()?.removeAllRanges();
  }

  /**
   * Draws a position, keeping the reader's place.
   * @param {Drawing} drawing
   * @param {HTMLElement[]} extras Buttons that are not the engine's choices.
   */
  show(drawing, ...extras) {
    const focused = document.activeElement;
    const hadFocus = this.#element.contains(focused);
    const restorePlace = rememberPlace(this.#diagram);
    this.#diagram.replaceChildren(fromMarkup(drawing.diagram));
    const steps = this.#part("steps");
    steps.replaceChildren(...listItems(drawing.steps, this.#isWhole));
    this.#part("refusal").replaceChildren();
    for (const link of this.#dock.querySelectorAll("a[data-try]"))
      /** @type {HTMLAnchorElement} */ (link).hash = `position=${drawing.address}`;
    this.#ask(drawing, extras);
    if (this.#element.closest(".insuto-play")) fitDock(this.#element);
    restorePlace();
    this.#panes.restore();
    this.#unfold(this.#isUnfolded && !drawing.options.length);
    // A game's steps are all news, but an exercise's go back to its start.
    steps.scrollTop = this.#isWhole ? 0 : steps.scrollHeight;
    panTo(this.#diagram, [LEGAL, WANTED, CHANGED]);
    if (hadFocus && document.activeElement !== focused) this.focus();
  }

  /**
   * Puts a decision to the reader, on the diagram as it stands.
   * @param {Pick<Drawing, "prompt" | "options">} decision
   */
  offer(decision) {
    this.#ask(decision, []);
    parts(this.#diagram, ".insuto-pan").forEach(toMiddle);
    panTo(this.#diagram, [LEGAL]);
  }

  /**
   * @param {Pick<Drawing, "prompt" | "options">} decision
   * @param {HTMLElement[]} extras
   */
  #ask({ prompt, options }, extras) {
    this.#options = new Map(options.map((each) => [String(each.id), each]));
    linkRules(this.#diagram);
    const drawn = makeControls(this.#diagram, this.#options);
    const undrawn = options.filter((each) => !drawn.has(each));
    const room = drawn.size ? ASIDES : FEW;
    const buttons = undrawn.length <= room ? undrawn : undrawn.filter((each) => each.legal);
    const listed = options.filter((each) => each.legal || this.#listsIllegal);
    const isListed = listed.length > FEW || (this.#listsIllegal && undrawn.length > room);
    this.#part("prompt").textContent = prompt;
    this.#part("choices").replaceChildren(
      ...(buttons.length <= FEW ? buttons.map((each) => this.#button(each)) : []),
      ...(isListed ? [menu(listed, (id) => this.#choose(id))] : []),
      ...extras,
    );
    markChosen(this.#element, this.#chosen);
  }

  /** @param {Sentence} refusal */
  refuse(refusal) {
    const heading = make("strong", {}, say("not-allowed"));
    const note = make(
      "p",
      { className: "insuto-note insuto-note--bad" },
      heading,
      " ",
      ...cite(refusal, this.#isWhole),
    );
    this.#part("refusal").replaceChildren(note);
  }

  /** Scrolls to where the next move is made, unless the reader's finger is already there. */
  bringIntoView() {
    if (this.#isWhole) return this.#panes.turnTo([LEGAL, WANTED, CHANGED]);
    const legal = parts(this.#diagram, LEGAL);
    const last = this.#diagram.querySelector("[data-chosen]");
    if (!last?.closest(".insuto-pan") || !legal[0]?.closest(".insuto-pan"))
      scrollTo(legal, this.#dock);
  }

  /** Scrolls to what has just changed, when there is no move to make. */
  showChanges() {
    if (this.#isWhole) return this.#panes.turnTo([WANTED, CHANGED]);
    const changed = parts(this.#diagram, CHANGED);
    const panned = changed.filter((each) => each.closest(".insuto-pan"));
    scrollTo(panned.length ? panned : changed, this.#dock);
  }

  /**
   * Pans to the part that stands for a choice, if there is one.
   * @param {Choice} id
   */
  lookAt(id) {
    panTo(this.#diagram, [`[data-choice="${CSS.escape(String(id))}"]`]);
  }

  /** Gives the steps more of a small screen, if they need it. */
  unfold() {
    if (!this.#part("more").hidden) this.#unfold(true);
  }

  /** Puts the keyboard where the next move is made. */
  focus() {
    const candidates = [
      `[data-chosen]${LEGAL}`,
      LEGAL,
      ".insuto-board__choices :is(button:enabled, select)",
    ];
    const next =
      candidates.flatMap((each) => parts(this.#element, each))[0] ?? this.#part("prompt");
    next.focus({ preventScroll: true });
  }

  /** @param {string} name */
  #part(name) {
    return part(this.#element, `.insuto-board__${name}`);
  }

  get #isUnfolded() {
    return this.#part("more").getAttribute("aria-expanded") === "true";
  }

  /** @param {boolean} isUnfolded Whether the steps get more of a small screen. */
  #unfold(isUnfolded) {
    const [more, steps] = [this.#part("more"), this.#part("steps")];
    more.setAttribute("aria-expanded", String(isUnfolded));
    more.hidden = !isUnfolded && steps.scrollHeight <= steps.clientHeight + 1;
  }

  /** @param {Option} option */
  #button(option) {
    const control = button(option.label, () => this.#choose(String(option.id)));
    markOption(control, option);
    return control;
  }

  /** @param {string} id */
  #choose(id) {
    // A tap made while the last is being answered is meant for a decision that may have passed.
    if (this.status.isBusy) return;
    const option = this.#options.get(id);
    if (!option) return;
    this.status.run(async () => {
      this.#chosen = id;
      markChosen(this.#element, id);
      await this.#onChoose(option.id);
    });
  }
}
