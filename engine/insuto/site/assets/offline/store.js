/**
 * The kept games. Files are stored by their hash, so games and builds share what is the same. A
 * copy is a packing list, and is written last: a game is kept whole, or not at all.
 */

export const ROOT = new URL("../../../", import.meta.url);
export const VERSION = 1;
/** Several sites may share a host, and so its storage. */
const CACHE = `insuto-kept ${ROOT.pathname}`;
const MOST_PINS = 50;

/**
 * @typedef {object} Copy
 * @property {string} game
 * @property {string} build
 * @property {Record<string, [hash: string, size: number]>} files By path from the root, or by URL.
 * @property {boolean} [isRetired] Replaced, but an open page may still be using it.
 *
 * @typedef {[client: string, build: string]} Pin The build that a page came from.
 */

/** @template T A list that outlives the worker, which a browser stops when it is idle. */
class Ledger {
  #key;
  /** @type {Promise<T[]> | undefined} */
  #items;

  /** @param {string} name */
  constructor(name) {
    this.#key = new URL(`kept/${name}`, ROOT);
  }

  /** What is blocked, damaged or of another version counts as empty. */
  read() {
    this.#items ??= caches
      .match(this.#key, { cacheName: CACHE })
      .then((response) => response?.json())
      .then((stored) => (stored?.version === VERSION ? [...stored.items] : []))
      .catch(() => []);
    return this.#items;
  }

  /** @param {(items: T[]) => T[]} change It takes effect only if it can be stored. */
  async update(change) {
    const before = this.read();
    const after = before.then(async (old) => {
      const items = change(old);
      const response = new Response(JSON.stringify({ version: VERSION, items }));
      await (await caches.open(CACHE)).put(this.#key, response);
      return items;
    });
    this.#items = after.catch(() => before);
    await after;
  }

  forget() {
    this.#items = undefined;
  }
}

/** @type {Ledger<Copy>} The newest first. */
const copies = new Ledger("copies");
/** @type {Ledger<Pin>} */
const pins = new Ledger("pins");

export const keptCopies = async () => (await copies.read()).filter((copy) => !copy.isRetired);

/** @param {Copy} copy All of whose files are stored. */
export function adopt(copy) {
  return copies.update((all) => {
    const others = all.filter((each) => each.game !== copy.game || each.build !== copy.build);
    const retire = (/** @type {Copy} */ each) => ({ ...each, isRetired: true });
    return [copy, ...others.map((each) => (each.game === copy.game ? retire(each) : each))];
  });
}

/** @param {string} game */
export const drop = (game) => copies.update((all) => all.filter((copy) => copy.game !== game));

/**
 * @param {string} client
 * @param {string} build
 */
export async function pin(client, build) {
  /** @type {Pin} */
  const added = [client, build];
  // With no room for a pin, the page is still served, and its files come from the network.
  await pins.update((all) => [added, ...all].slice(0, MOST_PINS)).catch(() => {});
}

/** @param {string} client */
export const buildOf = async (client) => (await pins.read()).find(([id]) => id === client)?.[1];

export const latestBuild = async () => (await pins.read()).at(0)?.[1];

/**
 * A kept file, as one build had it.
 * @param {string} path
 * @param {string | undefined} build
 */
export async function fileOf(path, build) {
  const copy = (await copies.read()).find((each) => each.build === build && path in each.files);
  return copy && stored(copy.files[path][0]);
}

/** @param {string} hash */
export const stored = (hash) =>
  caches.match(keyOf(hash), { cacheName: CACHE }).catch(() => undefined);

/**
 * @param {string} hash
 * @param {Response} response
 */
export const store = async (hash, response) =>
  (await caches.open(CACHE)).put(keyOf(hash), response);

/**
 * Deletes the retired copies that no open page came from, and the files that no copy lists.
 * @param {string[]} clients Those that are open.
 */
export async function sweep(clients) {
  // The page that was pinned last may be too young to be listed.
  const inUse = (await pins.read()).filter(([id], at) => at === 0 || clients.includes(id));
  const isWanted = (/** @type {Copy} */ copy) =>
    !copy.isRetired || inUse.some(([, build]) => build === copy.build);
  const wanted = (await copies.read()).filter(isWanted);
  if (!wanted.length) {
    await caches.delete(CACHE);
    return [copies, pins].forEach((ledger) => ledger.forget());
  }
  await copies.update(() => wanted);
  const files = wanted.flatMap((copy) => Object.values(copy.files));
  const keys = new Set(files.map(([hash]) => keyOf(hash)));
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url.startsWith(keyOf("")) && !keys.has(url)) await cache.delete(url);
  }
}

export const hasRetired = async () => (await copies.read()).some((copy) => copy.isRetired);

/** @param {Copy} copy */
export const sizeOf = (copy) => Object.values(copy.files).reduce((sum, [, size]) => sum + size, 0);

/** @param {string} hash */
const keyOf = (hash) => `${ROOT}kept/files/${hash}`;
