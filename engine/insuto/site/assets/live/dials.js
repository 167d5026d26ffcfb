/** The Try it page's editor: a button for each panel, and the dials of a panel or of one thing. */

/** @import {Sheet} from "./types.js" */
import { Form } from "./form.js";
import { button, part, parts } from "./page.js";

export class DialBox {
  #element;
  #panels;
  #fields;
  #form;
  #request;
  #open = "";

  /**
   * @param {HTMLElement} element
   * @param {(request: object) => void} request Asks for another `panel`, or to `turn` a dial.
   */
  constructor(element, request) {
    this.#element = element;
    this.#panels = part(element, ".insuto-try__panels");
    this.#fields = part(element, ".insuto-fields");
    this.#form = new Form(this.#fields);
    this.#request = request;
    this.#fields.addEventListener("change", ({ target }) => {
      const { name } = /** @type {HTMLSelectElement} */ (target);
      request({ turn: [name, this.#form.values[name]] });
    });
  }

  /** @param {Sheet} sheet */
  show({ panels, panel, inputs, is_simplified }) {
    part(this.#element, '[data-note="simplified"]').hidden = !is_simplified;
    const shown = parts(this.#panels, "button").map((each) => each.dataset.panel);
    if (String(shown) !== String(Object.keys(panels)))
      this.#panels.replaceChildren(...Object.entries(panels).map((each) => this.#button(each)));
    for (const each of parts(this.#panels, "button"))
      each.ariaPressed = String(each.dataset.panel === panel);
    // A form keeps its controls as the reader left them, but one change can bring others with it.
    const { values } = this.#form;
    if (inputs.some(({ id, value }) => values[id] !== value)) this.#form = new Form(this.#fields);
    this.#form.show(inputs);
    if (panel !== this.#open) this.#fields.scrollTop = 0;
    this.#open = panel;
  }

  /** @param {[string, string]} entry */
  #button([panel, label]) {
    const control = button(label, () => this.#request({ panel }));
    control.dataset.panel = panel;
    return control;
  }
}
