/** Running an example, and editing it. Nothing runs until the reader asks. */

/** @import {Report, Surprise, Telling} from "./types.js" */
import { Problem, ask, refresh } from "./engine.js";
import { fromMarkup } from "./markup.js";
import { action, make, part, parts, say } from "./page.js";
import { listItems } from "./sentences.js";
import { Status } from "./status.js";

/** Python stops an example itself. This is for code that does not let it, and so costs a restart. */
const BACKSTOP_SECONDS = 12;

/** @param {HTMLElement} widget */
function setUp(widget) {
  const listing = part(widget, ".insuto-code pre");
  const original = part(listing, "code").textContent ?? "";
  const story = part(widget, ".insuto-story");
  const builtScenes = [...story.childNodes];
  const caption = part(widget, "summary");
  const [label, ...builtCaption] = caption.childNodes;
  /** @type {HTMLTextAreaElement} */
  const editor = part(widget, ".insuto-editor");
  const verdict = part(widget, ".insuto-run__verdict");
  const status = new Status(widget, part(widget, ".insuto-status"));

  const start = () => "busy" in widget.dataset || status.run(run);
  action(widget, "run", start);
  const edit = action(widget, "edit", () => {
    setEditing(true);
    editor.focus();
  });
  const reset = action(widget, "reset", () =>
    status.run(() => {
      editor.value = original;
      setEditing(false);
      forgetResult();
      story.replaceChildren(...builtScenes);
      showCaption(original);
      edit.focus();
    }),
  );
  editor.value = original;
  editor.addEventListener("input", fitEditor);
  editor.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) start();
  });

  /** @param {boolean} isEditing */
  function setEditing(isEditing) {
    listing.hidden = edit.hidden = isEditing;
    editor.hidden = reset.hidden = !isEditing;
    fitEditor();
  }

  function fitEditor() {
    editor.rows = editor.value.split("\n").length;
  }

  /** @param {string} source The author's caption is true only of the author's code. */
  function showCaption(source) {
    caption.replaceChildren(label, ...(source === original ? builtCaption : [" ", say("edited")]));
  }

  function forgetResult() {
    delete widget.dataset.result;
    verdict.replaceChildren();
  }

  async function run() {
    const source = editor.value;
    forgetResult();
    showCaption(source);
    try {
      show(await ask("example", { source }, BACKSTOP_SECONDS));
    } catch (error) {
      widget.dataset.result = "error";
      if (!(error instanceof Problem && error.kind === "out-of-time")) throw error;
      show({
        result: "error",
        surprises: [{ kind: error.kind, line: 0, expected: "", got: "" }],
        printed: "",
        scenes: [],
      });
    } finally {
      if (source !== original) refresh();
    }
  }

  /** @param {Report} report */
  function show({ result, surprises, printed, scenes }) {
    const tone = { passed: "good", failed: "warn" }[result] ?? "bad";
    const note = make(
      "div",
      { className: `insuto-note insuto-note--${tone}` },
      ...surprises.flatMap(explain),
    );
    if (!surprises.length) note.append(make("p", {}, say("run-passed")));
    if (printed) note.append(make("p", { className: "insuto-note__detail" }, printed));
    verdict.replaceChildren(note);
    story.replaceChildren(
      ...(scenes.length
        ? scenes.map(scene)
        : [make("p", { className: "insuto-scene" }, say("no-scene"))]),
    );
    widget.dataset.result = result;
  }
}

/** @param {Surprise} surprise */
function explain({ kind, line, expected, got }) {
  /** @type {(text: string) => HTMLElement} */
  const quote = (text) =>
    make("span", { className: "insuto-note__detail", translate: false }, text || say("nothing"));
  const heading = make("p", {}, make("strong", {}, say(`run-${kind}`, { line })));
  if (kind === "raised" || kind === "malformed") return [heading, quote(got)];
  if (kind !== "differs") return [heading];
  return [
    heading,
    make("p", {}, say("expected"), quote(expected)),
    make("p", {}, say("got"), quote(got)),
  ];
}

/**
 * The markup of `templates/scenes.html`.
 * @param {Telling} telling
 */
function scene({ diagram, steps }) {
  const element = make("div", { className: "insuto-scene" });
  if (diagram) element.append(make("div", { className: "insuto-diagram" }, fromMarkup(diagram)));
  if (steps.length) element.append(make("ol", { className: "insuto-steps" }, ...listItems(steps)));
  return element;
}

parts(document, ".insuto-example").forEach(setUp);
