/** The service worker: it keeps and removes games when asked, and renews them when the site changes. */

import { Changed, NoSignal, download, fetchEdition } from "./download.js";
import { serveFile, servePage } from "./serving.js";
import { adopt, buildOf, drop, hasRetired, keptCopies, pin, sizeOf, sweep } from "./store.js";

/** @typedef {(report: {state: string, size?: number, done?: number}) => void} Tell */

/** @type {any} A worker's own types cannot be loaded beside a page's. */
const worker = self;
/** @type {Promise<unknown>} Copies change one at a time, so no sweep meets half a download. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} task */
function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

worker.oninstall = () => worker.skipWaiting();

worker.onfetch = (/** @type {any} */ event) => {
  const { request, clientId, resultingClientId } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    const edition = fetchEdition();
    event.respondWith(servePage(request, resultingClientId, edition));
    event.waitUntil(edition.then((current) => current && inTurn(() => renew(current))));
  } else {
    event.respondWith(serveFile(request, clientId, resultingClientId));
  }
};

worker.onmessage = (/** @type {any} */ event) => {
  const { verb, game } = event.data;
  /** @type {Tell} */
  const tell = (report) => event.ports[0].postMessage(report);
  if (verb === "status") event.waitUntil(status(game, tell));
  if (verb === "keep") event.waitUntil(inTurn(() => keep(game, event.source.id, tell)));
  if (verb === "remove") event.waitUntil(inTurn(() => remove(game, tell)));
};

/**
 * @param {string} game
 * @param {Tell} tell
 */
async function status(game, tell) {
  const copy = (await keptCopies()).find((each) => each.game === game);
  tell(copy ? { state: "kept", size: sizeOf(copy) } : { state: "offer" });
}

/**
 * @param {string} game
 * @param {string} client The page that asks, which should go on working if the signal fails.
 * @param {Tell} tell
 */
async function keep(game, client, tell) {
  try {
    const copy = await download(game, (done, size) => tell({ state: "keeping", done, size }));
    await adopt(copy);
    if (!(await buildOf(client))) await pin(client, copy.build);
    await worker.clients.claim();
    await status(game, tell);
  } catch (error) {
    const state = failure(error);
    if (state === "no-room") await tidy().catch(() => {});
    tell({ state });
  }
}

/** @param {unknown} error */
function failure(error) {
  if (error instanceof Changed) return "changed";
  if (error instanceof NoSignal) return "no-signal";
  if (error instanceof TypeError || error instanceof ReferenceError) return "too-old";
  return error instanceof Error && error.name === "QuotaExceededError" ? "no-room" : "blocked";
}

/**
 * @param {string} game
 * @param {Tell} tell
 */
async function remove(game, tell) {
  try {
    await drop(game);
    await tidy();
    tell({ state: "removed" });
  } catch (error) {
    tell({ state: failure(error) });
  }
}

/**
 * Until a new copy is whole the old one stays, and the next page that is opened tries again.
 * @param {{build: string, sizes: Record<string, number>}} edition
 */
async function renew({ build, sizes }) {
  const stale = (await keptCopies()).filter((copy) => copy.build !== build);
  try {
    for (const { game } of stale) {
      await (game in sizes ? adopt(await download(game, () => {})) : drop(game));
    }
    if (stale.length || (await hasRetired())) await tidy();
  } catch (error) {
    console.warn("The offline copy was not renewed.", error);
  }
}

/** With nothing left to keep, the worker goes too. */
async function tidy() {
  const open = await worker.clients.matchAll({ type: "all" });
  await sweep(open.map((/** @type {{id: string}} */ client) => client.id));
  if (!(await keptCopies()).length) await worker.registration.unregister();
}
