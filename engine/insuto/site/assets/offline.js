// Offers to keep the page's game on the device, and marks those that are kept. No worker is
// installed until a reader asks.

const ROOT = new URL("../../", import.meta.url);

/**
 * @typedef {object} Report What the worker says of a game.
 * @property {string} state The name of a message.
 * @property {number} [size] In bytes.
 * @property {number} [done]
 */

class TooOld extends Error {}

// Blocked storage throws at the first touch, and then there is nothing to offer or to mark.
const strip = document.querySelector(".insuto-keep");
if (strip instanceof HTMLElement) offer(strip).catch(() => (strip.hidden = true));
// This also comes when Back restores the page, after a game has been kept.
addEventListener("pageshow", () => {
  for (const badge of document.querySelectorAll(".insuto-kept")) mark(badge).catch(() => {});
});

/** @param {Element} badge */
async function mark(badge) {
  const game = badge.getAttribute("data-game") ?? "";
  const report = await ask(await installed(), { verb: "status", game });
  badge.toggleAttribute("hidden", report?.state !== "kept");
}

/** @param {HTMLElement} strip */
async function offer(strip) {
  const game = strip.dataset.game ?? "";
  const [keep, remove] = strip.querySelectorAll("button");
  const progress = /** @type {HTMLProgressElement} */ (strip.querySelector("progress"));
  const status = /** @type {HTMLElement} */ (strip.querySelector("p"));

  /** @param {Report} report */
  function show({ state, size = 0, done = 0 }) {
    const hadFocus = strip.matches(":focus-within");
    const text = strip.getAttribute(`data-${state}`) ?? "";
    status.textContent = text.replace("{size}", megabytes(size)).replace("{done}", megabytes(done));
    status.ariaBusy = keep.ariaDisabled = String(state === "keeping");
    progress.hidden = state !== "keeping";
    progress.value = size ? done / size : 0;
    keep.hidden = state === "kept";
    remove.hidden = state !== "kept";
    if (hadFocus) (keep.hidden ? remove : keep).focus();
  }

  keep.onclick = async () => {
    if (!progress.hidden) return;
    show({ state: "keeping", size });
    try {
      await ask(await install(), { verb: "keep", game }, show);
      await navigator.storage?.persist?.();
    } catch (error) {
      if (error instanceof TooOld) show({ state: "too-old" });
      else show({ state: error instanceof TypeError ? "no-signal" : "blocked" });
    }
  };
  remove.onclick = async () => ask(await installed(), { verb: "remove", game }, show);

  const report = await ask(await installed(), { verb: "status", game });
  const size = report?.size ?? (await sizeOnSite(game));
  show(report?.state === "kept" ? report : { state: "offer", size });
  delete strip.dataset.pending;
}

/** This site's worker, and not that of another site above it on the same host. */
async function installed() {
  const registration = await navigator.serviceWorker.getRegistration(ROOT);
  return registration?.scope === ROOT.href ? registration.active : null;
}

/** @returns {Promise<ServiceWorker>} */
async function install() {
  // A browser whose workers cannot be modules fails as if offline, but never reads `type`.
  let knowsModules = false;
  const { active, waiting, installing } = await navigator.serviceWorker
    .register(new URL("service-worker.js", ROOT), {
      get type() {
        knowsModules = true;
        return /** @type {const} */ ("module");
      },
      updateViaCache: "none",
    })
    .catch((error) => Promise.reject(knowsModules ? error : new TooOld()));
  const worker = /** @type {ServiceWorker} */ (active ?? waiting ?? installing);
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The worker could not be installed");
    await new Promise((wake) => worker.addEventListener("statechange", wake, { once: true }));
  }
  return worker;
}

/**
 * @param {ServiceWorker | null} worker
 * @param {{verb: string, game: string}} request
 * @param {(report: Report) => void} [hear] Told of each report.
 * @returns {Promise<Report | undefined>} The last.
 */
function ask(worker, request, hear) {
  return new Promise((resolve) => {
    if (!worker) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      hear?.(data);
      if (data.state === "keeping") return;
      port1.onmessage = null; // A download that is still running must not talk over a failure.
      resolve(data);
    };
    worker.postMessage(request, [port2]);
  });
}

/** @param {string} game */
async function sizeOnSite(game) {
  const response = await fetch(new URL("offline/packing/edition.json", import.meta.url));
  return Number((await response.json()).sizes[game]);
}

/** @param {number} bytes */
function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
