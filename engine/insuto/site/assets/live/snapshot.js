/**
 * Keeps the memory of a Python that has just imported the engine, so that the next page starts
 * several times sooner. It is only a cache: where it is missing or refused, Python starts afresh.
 */

const CACHE = "insuto-snapshot";

/** @param {string} key An address that names all that the snapshot depends on. */
export async function findSnapshot(key) {
  try {
    const found = await (await caches.open(CACHE)).match(key);
    return await found?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * Only the latest is kept, since each takes tens of megabytes.
 * @param {string} key
 * @param {() => Uint8Array<ArrayBuffer>} take Called at once, before any other code has run.
 */
export async function keepSnapshot(key, take) {
  try {
    const snapshot = new Response(take());
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(key, snapshot);
  } catch {
    // Storage is blocked or full, or the site is not served over HTTPS.
  }
}
