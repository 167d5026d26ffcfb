/** An option of the game that is read from a file, such as an owner's cards. */

/** @import {Reading} from "./types.js" */
import { Problem, ask } from "./engine.js";
import { onPick, saveAs } from "./files.js";
import { savedFile, saveFile } from "./saved-files.js";
import { action, part, say } from "./page.js";
import { Status } from "./status.js";
import { check, verdict } from "./verdict.js";

export class OptionFile {
  #field;
  #status;
  #verdict;
  #remove;
  /** @type {{reading?: Reading} | null} The file that is chosen, if any. */
  #chosen = null;

  /** @param {HTMLElement} field */
  constructor(field) {
    const { kind, starter, option = "" } = field.dataset;
    this.#field = field;
    this.#status = new Status(field, part(field, ".insuto-status"));
    this.#verdict = part(field, ".insuto-option-file__verdict");
    /** @param {File | null} file */
    const replace = (file) => {
      if (savedFile(option)) saveFile(option, "", "");
      this.#choose(file);
    };
    this.#remove = action(field, "remove-file", () => replace(null));
    onPick(part(field, "input"), replace);
    const saved = savedFile(option);
    if (saved) this.#choose(saved);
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
      const { reading, data } = await check(file, this.#field);
      chosen.reading = reading;
      if (chosen !== this.#chosen) return;
      const isKept = reading.sound && saveFile(this.#field.dataset.option ?? "", file.name, data);
      const standing = isKept ? "file-kept" : reading.sound ? "file-sound" : "file-faulty";
      const heading = say(standing, { name: file.name });
      // The lobby has no room for bars.
      const summary = reading.sound ? reading.summary.filter((each) => !each.spread.length) : [];
      this.#verdict.replaceChildren(verdict(heading, { ...reading, summary }));
    });
  }
}
