"""One Pyodide for all of a process's pages, since starting it costs more than most tests.

A page's worker is replaced by one that passes each request on. That is sound because a request
carries all that its answer depends on. A test of the worker itself asks for a runtime of its own.
"""

RELAY = """
window.Worker = class {
  async postMessage({ start, request }) {
    this.manifest ??= start;
    this.onmessage({ data: await askWarmRuntime(this.manifest, request) });
  }
  terminate() {}
};
"""
ANSWER = """async ([{ root, runtime, bundle, box, language }, request]) => {
  const url = (path) => new URL(path, root).href;
  window.python ??= await (await import(url(`${runtime}pyodide.mjs`))).loadPyodide();
  window.services ??= {};
  const key = `${bundle} ${language}`;
  if (!services[key]) {
    python.unpackArchive(await (await fetch(url(bundle))).arrayBuffer(), "zip");
    services[key] = python.runPython(`
import importlib, pkgutil
importlib.invalidate_caches()
from insuto.browser.service import Service
Service(pkgutil.resolve_name("${box}"), "${language}").answer`);
  }
  try {
    return { result: request ? services[key](request) : "" };
  } catch (error) {
    return { fault: String(error) };
  }
}"""


class WarmRuntime:
    def __init__(self, browser):
        self._page = browser.new_page()

    def serve(self, context):
        context.expose_function("askWarmRuntime", self._answer)
        context.add_init_script(RELAY)

    def _answer(self, manifest, request):
        if self._page.url == "about:blank":
            self._page.goto(f"{manifest['root']}{manifest['runtime']}NOTICE.txt")
        return self._page.evaluate(ANSWER, [manifest, request])
