/** Runs a widget's work with the engine, and shows how loading goes and what went wrong. */

import { Problem, isLoaded, watchers } from "./engine.js";
import { button, make, say } from "./page.js";

/** Problems that are no fault of the reader's input, so that trying again may help. */
const PASSING = new Set(["load-failed", "out-of-time", "crashed"]);

export class Status {
  #widget;
  #line;
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {HTMLElement} widget It has `data-busy` while there is work.
   * @param {HTMLElement} line
   */
  constructor(widget, line) {
    this.#widget = widget;
    this.#line = line;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** Settles when the tasks given so far are over. */
  get idle() {
    return this.#queue;
  }

  /**
   * Runs a task after those before it.
   * @param {() => Promise<void> | void} task
   */
  run(task) {
    this.#count(+1);
    this.#queue = this.#queue.then(() => this.#attempt(task)).finally(() => this.#count(-1));
  }

  /** @param {() => Promise<void> | void} task */
  async #attempt(task) {
    this.#line.replaceChildren();
    const watcher = isLoaded() ? null : this.#showProgress();
    if (watcher) watchers.add(watcher);
    try {
      await task();
      this.#line.replaceChildren();
    } catch (error) {
      const problem = error instanceof Problem ? error : new Problem("crashed", String(error));
      this.#showProblem(problem, () => this.run(task));
    } finally {
      if (watcher) watchers.delete(watcher);
    }
  }

  #showProgress() {
    const label = make("span", {}, say("loading"));
    const bar = make("progress", { value: 0 });
    this.#line.append(make("label", { className: "insuto-loading" }, label, bar));
    return (/** @type {number} */ fraction) => {
      if (fraction < 1) {
        bar.value = fraction;
      } else {
        bar.removeAttribute("value");
        label.textContent = say("starting");
      }
    };
  }

  /**
   * @param {Problem} problem
   * @param {() => void} retry
   */
  #showProblem({ kind, message, reason }, retry) {
    const note = make(
      "div",
      { className: "insuto-note insuto-note--bad" },
      make("p", {}, say(kind)),
    );
    if (reason) note.append(make("p", {}, say(reason)));
    if (message)
      note.append(make("p", { className: "insuto-note__detail", translate: false }, message));
    if (PASSING.has(kind)) note.append(button(say("retry"), retry));
    this.#line.replaceChildren(note);
  }

  /** @param {number} change */
  #count(change) {
    this.#waiting += change;
    this.#widget.toggleAttribute("data-busy", this.#waiting > 0);
  }
}
