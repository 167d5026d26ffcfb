/** Fetches a game's files, and accepts only those that its packing list describes. */

import { ROOT, VERSION, sizeOf, store, stored } from "./store.js";

const AT_ONCE = 6;
/** What a previewing server adds to each page. */
const LIVE_RELOAD = /<script>\s*var livereload = [^]*?<\/script>/;

/** The site is not what its packing list says, as in the middle of an upload. */
export class Changed extends Error {}
export class NoSignal extends Error {}

/**
 * A network's failure is a TypeError, and so is a call to what an old browser lacks.
 * @param {unknown} error From the network.
 * @returns {never}
 */
function blameSignal(error) {
  throw error instanceof TypeError ? new NoSignal() : error;
}

/**
 * What the site is now. Nothing if it does not say, as when another site has taken its place.
 * @returns {Promise<{build: string, sizes: Record<string, number>} | undefined>}
 */
export const fetchEdition = () => fetchList("edition.json").catch(() => undefined);

/**
 * Stores the files that are not stored yet, so a second try goes on from the first.
 * @param {string} game
 * @param {(done: number, size: number) => void} report
 * @returns {Promise<import("./store.js").Copy>}
 */
export async function download(game, report) {
  const copy = await fetchList(`games/${game}.json`);
  /** @type {[string, [string, number]][]} */
  const waiting = Object.entries(copy.files);
  const size = sizeOf(copy);
  let done = 0;
  const advance = (/** @type {number} */ bytes) => report(Math.min((done += bytes), size), size);
  const work = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [path, [hash, bytes]] = next;
      if (await stored(hash)) advance(bytes);
      else await store(hash, await fetchFile(path, hash, advance));
    }
  };
  // All are waited for, so that none is still writing when a failure is cleared up.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  return copy;
}

/** @param {string} name */
async function fetchList(name) {
  const url = new URL(`packing/${name}`, import.meta.url);
  const response = await fetch(url, { cache: "no-store" }).catch(blameSignal);
  const list = await response.json().catch(() => undefined);
  if (list?.version !== VERSION) throw new Changed(name);
  return list;
}

/**
 * @param {string} path
 * @param {string} hash
 * @param {(bytes: number) => void} advance
 */
async function fetchFile(path, hash, advance) {
  const url = path.includes("://") ? path : ROOT + path.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(url, { cache: "no-cache" }).catch(blameSignal);
  if (!response.ok) throw new Changed(path);
  const counter = new TransformStream({
    transform(chunk, stream) {
      advance(chunk.length);
      stream.enqueue(chunk);
    },
  });
  let content = await new Response(response.body?.pipeThrough(counter)).blob().catch(blameSignal);
  if (path.endsWith(".html")) content = new Blob([(await content.text()).replace(LIVE_RELOAD, "")]);
  if ((await sha256(content)) !== hash) throw new Changed(path);
  const type = response.headers.get("content-type") ?? "";
  return new Response(content, { headers: { "content-type": type } });
}

/** @param {Blob} content */
async function sha256(content) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
