/** A tutorial's contents, with what the reader has done. */

import { isDone, isKept, setDone, watchProgress } from "./achievements.js";
import { action, part, parts, say } from "./page.js";

for (const widget of parts(document, ".insuto-progress")) {
  const tasks = parts(widget, "[data-task]");
  const names = tasks.map((each) => each.dataset.task ?? "");
  const reset = action(
    widget,
    "forget",
    () => confirm(say("confirm-reset")) && setDone(names, false),
  );

  watchProgress(() => {
    tasks.forEach((each, n) => each.toggleAttribute("data-done", isDone(names[n])));
    for (const lesson of parts(widget, ".insuto-progress__lesson")) {
      const own = parts(lesson, "[data-task]");
      lesson.toggleAttribute(
        "data-done",
        own.length > 0 && own.every((each) => "done" in each.dataset),
      );
    }
    const done = names.filter(isDone).length;
    part(widget, "progress").setAttribute("value", String(done));
    part(widget, ".insuto-progress__count").textContent = isKept()
      ? say("progress", { done, total: names.length })
      : say("progress-not-kept");
    reset.disabled = done === 0;
  });
}
