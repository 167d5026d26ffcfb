/** The page's side of the Python engine: it starts the worker when first needed, and asks it things. */

import { game, language, root } from "./page.js";
import { learnLinks } from "./sentences.js";

/** Seconds of silence after which a worker counts as stuck. */
const PATIENCE = 60;

/** Something that the reader must be told. `kind` names the message. */
export class Problem extends Error {
  /**
   * @param {string} kind
   * @param {string} detail
   * @param {string} reason The name of a second message, which says why.
   */
  constructor(kind, detail = "", reason = "") {
    super(detail);
    this.kind = kind;
    this.reason = reason;
  }
}

/** @type {Worker | null} Set once the engine is ready. */
let worker = null;
/** @type {Promise<unknown>} Requests go one at a time, so a stuck one is known for sure. */
let queue = Promise.resolve();
/** @type {Set<(fraction: number) => void>} Told how much of the runtime has arrived. */
export const watchers = new Set();

export const isLoaded = () => worker !== null;

/**
 * Calls a verb of `insuto.browser.service`.
 * @param {string} verb
 * @param {object} values
 * @param {number} seconds
 * @returns {Promise<any>}
 */
export function ask(verb, values, seconds = PATIENCE) {
  return inTurn(async () => {
    worker ??= await start();
    const request = JSON.stringify({ verb, ...values });
    const reply = JSON.parse(await exchange(worker, { request }, seconds));
    if (reply.problem) throw new Problem(reply.problem, "", reply.cause);
    return reply.value;
  });
}

/** Imports the engine anew, since code that the reader has edited may have altered it. */
export function refresh() {
  inTurn(async () => worker && exchange(worker, { refresh: true }, PATIENCE)).catch(discard);
}

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

async function start() {
  if (!("WebAssembly" in self)) throw new Problem("too-old");
  let starting;
  try {
    const address = new URL(`assets/insuto/engine/${game}.${language}.json`, root);
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${response.status} ${address}`);
    const { links, ...manifest } = await response.json();
    learnLinks(links);
    starting = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    await exchange(starting, { start: { ...manifest, root: root.href, language } }, PATIENCE);
    return starting;
  } catch (error) {
    starting?.terminate();
    if (error instanceof Problem && error.kind === "too-old") throw error;
    throw new Problem("load-failed", error instanceof Error ? error.message : "");
  }
}

/**
 * Sends one message and waits for its result. A worker that fails or falls silent is not used again.
 * @param {Worker} target
 * @param {object} message
 * @param {number} seconds
 * @returns {Promise<string>}
 */
function exchange(target, message, seconds) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    /** @param {Problem} problem */
    const fail = (problem) => {
      discard();
      reject(problem);
    };
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => fail(new Problem("out-of-time")), seconds * 1000);
    };
    target.onerror = (event) => fail(new Problem("crashed", event.message));
    target.onmessage = ({ data }) => {
      if ("result" in data) return resolve(data.result);
      if ("fault" in data) return reject(new Problem("crashed", data.fault));
      if ("death" in data) {
        return fail(new Problem(data.isTooOld ? "too-old" : "crashed", data.death));
      }
      if (target === worker) return;
      for (const watcher of watchers) watcher(data.progress);
      wait();
    };
    wait();
    target.postMessage(message);
  }).finally(() => clearTimeout(timer));
}

function discard() {
  worker?.terminate();
  worker = null;
}
