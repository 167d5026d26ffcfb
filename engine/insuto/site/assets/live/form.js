/** Forms that the engine describes. */

/** @import {Choice, Input} from "./types.js" */
import { make } from "./page.js";

export class Form {
  #element;
  /** @type {Map<string, () => Choice | boolean>} */
  #readers = new Map();
  #shape = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  get values() {
    return Object.fromEntries([...this.#readers].map(([id, read]) => [id, read()]));
  }

  /** Whether every number is whole and within its bounds. If not, the reader is shown which. */
  check() {
    return [...this.#element.querySelectorAll("input")].every((each) => each.reportValidity());
  }

  /** @param {Input[]} inputs */
  show(inputs) {
    // Controls are kept while they can be, or a menu that the reader has just opened would close.
    const shape = JSON.stringify(inputs.map(({ value, ...shape }) => shape));
    if (shape === this.#shape) return;
    this.#shape = shape;
    const focused = this.#element.querySelector(":focus")?.getAttribute("name");
    this.#readers.clear();
    const controls = inputs.map((each) => this.#control(each));
    const labels = inputs.map(({ label }, n) =>
      make("label", { className: "insuto-field" }, make("span", {}, label), controls[n]),
    );
    this.#element.replaceChildren(...labels);
    controls.find(({ name }) => name === focused)?.focus({ preventScroll: true });
  }

  /** @param {Input} input */
  #control({ id: name, value, choices, bounds }) {
    if (choices.length) {
      const options = choices.map(
        ([id, label]) => new Option(label, String(id), false, id === value),
      );
      const select = make("select", { name }, ...options);
      this.#readers.set(name, () => choices[select.selectedIndex][0]);
      return select;
    }
    if (typeof value === "boolean") {
      const box = make("input", { name, type: "checkbox", checked: value });
      this.#readers.set(name, () => box.checked);
      return box;
    }
    const number = make("input", { name, type: "number", required: true, value: String(value) });
    if (bounds) [number.min, number.max] = bounds.map(String);
    if (bounds && bounds[0] >= 0) number.inputMode = "numeric";
    this.#readers.set(name, () => number.valueAsNumber);
    return number;
  }
}
