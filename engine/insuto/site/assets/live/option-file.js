/** An option of the game that is read from a file, such as an owner's cards. */

/** @import {Reading} from "./types.js" */
import { Problem, ask } from "./engine.js";
import { onPick, readBytes, saveAs } from "./files.js";
import { action, make, part, say } from "./page.js";
import { Status } from "./status.js";

export class OptionFile {
  #field;
  #status;
  #verdict;
  #remove;
  /** @type {{reading?: Reading} | null} The file that is chosen, if any. */
  #chosen = null;

  /** @param {HTMLElement} field */
  constructor(field) {
    const { kind, starter } = field.dataset;
    this.#field = field;
    this.#status = new Status(field, part(field, ".insuto-status"));
    this.#verdict = part(field, ".insuto-option-file__verdict");
    this.#remove = action(field, "remove-file", () => this.#choose(null));
    onPick(part(field, "input"), (file) => this.#choose(file));
    if (!starter) return;
    const download = async () => saveAs(await ask("starter", { kind }), starter, "text/plain");
    action(field, "starter", () => this.#status.run(download));
  }

  /** The option, if a file gives it. No game starts without a file that its player has chosen. */
  async values() {
    await this.#status.idle;
    if (!this.#chosen) return {};
    if (!this.#chosen.reading?.sound) throw new Problem("mend-file");
    return { [this.#field.dataset.option ?? ""]: this.#chosen.reading.option };
  }

  /** @param {File | null} file */
  #choose(file) {
    /** @type {{reading?: Reading}} */
    const chosen = {};
    this.#chosen = file && chosen;
    this.#remove.hidden = !file;
    this.#verdict.replaceChildren();
    this.#status.run(async () => {
      if (!file) return;
      const { kind, limit } = this.#field.dataset;
      // One byte over the limit is enough for the engine to refuse the file in its own words.
      const data = await readBytes(file.slice(0, Number(limit) + 1));
      const reading = await ask("read-file", { kind, data });
      chosen.reading = reading;
      if (chosen === this.#chosen) this.#verdict.replaceChildren(verdict(file.name, reading));
    });
  }
}

/**
 * @param {string} name
 * @param {Reading} reading
 */
function verdict(name, { sound, remarks }) {
  const items = remarks.map(([line, text]) =>
    make("li", {}, ...(line ? [make("b", {}, say("line", { line })), " "] : []), text),
  );
  return make(
    "div",
    { className: `insuto-note insuto-note--${sound ? "good" : "bad"}` },
    make("p", {}, make("strong", {}, say(sound ? "file-sound" : "file-faulty", { name }))),
    make("ul", { tabIndex: 0 }, ...items),
  );
}
