/** A form that checks a file of the game's, pasted, chosen or dropped. */

import { Problem, ask } from "./engine.js";
import { onDrop, onPick } from "./files.js";
import { saveFile } from "./saved-files.js";
import { action, part, parts, say } from "./page.js";
import { Status } from "./status.js";
import { check, verdict } from "./verdict.js";

/** @param {HTMLElement} widget */
function setUp(widget) {
  /** @type {HTMLTextAreaElement} */
  const box = part(widget, "textarea");
  const result = part(widget, ".insuto-checker__verdict");
  const ways = part(widget, ".insuto-checker__ways");
  const status = new Status(widget, part(widget, ".insuto-status"));
  let checked = { name: "", data: "" };

  part(widget, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    status.run(checkText);
  });
  // A verdict is on the text as it was, so that one is no longer offered for play.
  box.addEventListener("input", () => (ways.hidden = true));
  const open = (/** @type {File} */ file) => status.run(() => show(file, file.name));
  onPick(part(widget, "input"), open);
  onDrop(widget, open);
  if (widget.querySelector('[data-action="sample"]')) {
    action(widget, "sample", () => status.run(fillIn));
  }
  for (const link of parts(ways, "a")) {
    link.addEventListener("click", (event) => {
      if (saveFile(link.dataset.option ?? "", checked.name, checked.data)) return;
      event.preventDefault();
      status.run(() => Promise.reject(new Problem("not-handed")));
    });
  }

  async function fillIn() {
    if (box.value.trim() && !confirm(say("confirm-sample"))) return;
    box.value = await ask("starter", { kind: widget.dataset.kind });
    await checkText();
  }

  function checkText() {
    return show(new Blob([box.value]), "");
  }

  /**
   * @param {Blob} file
   * @param {string} name None for pasted text.
   */
  async function show(file, name) {
    result.replaceChildren();
    ways.hidden = true;
    const { reading, data } = await check(file, widget);
    const count = reading.mistakes.length;
    const heading = say(count ? "some-mistakes" : "no-mistakes", { count });
    checked = { name: name || say("pasted"), data };
    result.replaceChildren(verdict(name ? `${name}: ${heading}` : heading, reading));
    ways.hidden = !reading.sound;
    result.scrollIntoView({ block: "nearest" });
  }
}

parts(document, ".insuto-checker").forEach(setUp);
