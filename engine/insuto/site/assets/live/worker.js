/** Runs the Python engine under Pyodide, away from the page's thread. */

/**
 * @typedef {object} Manifest
 * @property {string} root
 * @property {string} language
 * @property {string} runtime The folder of Pyodide's files, on this site or on its CDN.
 * @property {Record<string, number>} sizes Of the files that Pyodide fetches for itself.
 * @property {string} bundle The engine and the game, zipped.
 * @property {number} bundleSize
 * @property {string} box The game's `Box`, as `module:name`.
 */

const ENGINE_FOLDER = "/engine";

const PRELUDE = `
import pkgutil, re, sys
sys.path.insert(0, "${ENGINE_FOLDER}")
sys.dont_write_bytecode = False

def open_service(box, language, afresh):
    ours = ("insuto", re.split("[.:]", box)[0]) if afresh else ()
    for name in [name for name in sys.modules if name.split(".")[0] in ours]:
        del sys.modules[name]
    from insuto.browser.service import Service
    return Service(pkgutil.resolve_name(box), language).answer
`;

/** What is thrown as the runtime starts, by a browser that lacks something that it needs. */
const LACKS = ["SyntaxError", "ReferenceError", "CompileError"];

/** @type {(afresh: boolean) => (request: string) => string} */
let openService;
/** @type {(request: string) => string} */
let answer;

self.onmessage = async ({ data }) => {
  try {
    if (data.start) openService = await start(data.start);
    if (!data.request) answer = openService(Boolean(data.refresh));
    postMessage({ result: data.request ? answer(data.request) : "" });
  } catch (error) {
    // Python survives its own exceptions, but nothing else is sure to leave it sound.
    const isPython = error instanceof Error && error.name === "PythonError";
    const text = String(error).trimEnd();
    const isTooOld = Boolean(data.start) && error instanceof Error && LACKS.includes(error.name);
    postMessage(isPython ? { fault: text.split("\n").pop() } : { death: text, isTooOld });
  }
};

/** @param {Manifest} manifest */
async function start({ root, language, runtime, sizes, bundle, bundleSize, box }) {
  const folder = new URL(runtime, root).href;
  const bundleUrl = new URL(bundle, root).href;
  const wanted = Object.entries(sizes).map(([name, size]) => ({ url: folder + name, size }));
  const [files, { loadPyodide }] = await Promise.all([
    download([...wanted, { url: bundleUrl, size: bundleSize }]),
    import(`${folder}pyodide.mjs`),
  ]);
  // Pyodide is served from what has arrived, and from here on this worker fetches nothing.
  self.fetch = async (url) => {
    const headers = { "content-type": String(url).endsWith(".wasm") ? "application/wasm" : "" };
    const bytes = files.get(String(url));
    return bytes ? new Response(bytes, { headers }) : Response.error();
  };

  const python = await loadPyodide({ indexURL: folder, jsglobals: {} });
  python.unpackArchive(files.get(bundleUrl), "zip", { extractDir: ENGINE_FOLDER });
  python.runPython(PRELUDE);
  files.clear();
  const open = python.globals.get("open_service");
  return (/** @type {boolean} */ afresh) => open(box, language, afresh);
}

/**
 * Pyodide would fetch its own files, but it reports no progress, and hangs if one is missing.
 * @param {{url: string, size: number}[]} wanted
 */
async function download(wanted) {
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  /** @type {Map<string, ArrayBuffer>} */
  const files = new Map();
  const fetchOne = async (/** @type {{url: string, size: number}} */ { url, size }) => {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${response.status} ${url}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        arrived += chunk.length;
        postMessage({ progress: Math.min(arrived / total, 1) });
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (url.endsWith(".wasm") && !WebAssembly.validate(bytes)) {
      // A network that wants a login sends a page of its own.
      if (bytes.byteLength !== size) throw new Error(`Something else came in place of ${url}`);
      throw new WebAssembly.CompileError(`This browser cannot run ${url}`);
    }
    files.set(url, bytes);
  };
  await Promise.all(wanted.map(fetchOne));
  postMessage({ progress: 1 });
  return files;
}
