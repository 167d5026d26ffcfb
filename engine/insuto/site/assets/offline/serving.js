/**
 * Answers requests. A page comes from the site if the site answers, and else from a kept copy.
 * Either way it is pinned to its build, and is never given a kept file of another.
 */

import { fetchEdition } from "./download.js";
import { ROOT, buildOf, fileOf, keptCopies, latestBuild, pin } from "./store.js";

/** Milliseconds for which a poor signal may hold up a page that is kept. */
const PATIENCE = 2000;
/** A server on this computer is slow only while it rebuilds, and its author wants the new page. */
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(ROOT.hostname);

/**
 * @param {Request} request
 * @param {string} client The page that it will become.
 * @param {ReturnType<typeof fetchEdition>} edition
 */
export async function servePage(request, client, edition) {
  const kept = await keptPage(request.url);
  const fromSite = Promise.all([fetch(request, { cache: "no-cache" }), edition]);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => kept && !IS_LOCAL && setTimeout(resolve, PATIENCE));
  const [response, current] = (await Promise.race([fromSite, late]).catch(() => undefined)) ?? [];
  if (response && !(kept && response.status >= 500)) {
    await pin(client, current?.build ?? "");
    return response;
  }
  if (!kept) return notKept(request.url, client);
  await pin(client, kept.build);
  return kept.response;
}

/**
 * @param {Request} request
 * @param {string} client The page that asks.
 * @param {string} child The web worker that it will become, if it is one's script.
 */
export async function serveFile(request, client, child) {
  // Not every browser says which page a web worker belongs to. It is most likely the latest.
  const isFromScript = /\.m?js$/.test(request.referrer);
  const build = (await buildOf(client)) ?? (isFromScript ? await latestBuild() : undefined);
  if (build && child) await pin(child, build);
  const path = pathOf(request.url);
  const kept = await fileOf(path, build);
  if (kept) return kept;
  // The browser's own cache may hold a file of an earlier build.
  return fetch(request, { cache: "no-cache" }).catch(() =>
    // Search asks for every game's index, and does without those that are not kept.
    path.includes("/search/index/") ? new Response(null, { status: 204 }) : Response.error(),
  );
}

/** @param {string} url */
async function keptPage(url) {
  const path = pathOf(url).replace(/(^|\/)$/, "$1index.html");
  for (const { build } of await keptCopies()) {
    const response = await fileOf(path, build);
    if (response) return { build, response };
  }
  return undefined;
}

/**
 * @param {string} url
 * @param {string} client
 */
async function notKept(url, client) {
  const folder = new URL(url);
  folder.pathname += "/";
  if (await keptPage(folder.href)) return Response.redirect(folder);
  const notice = await keptPage(`${ROOT}not-kept.html`);
  if (!notice) return Response.error();
  await pin(client, notice.build);
  let html = (await notice.response.text()).replace('<base href="./">', `<base href="${ROOT}">`);
  for (const { game } of await keptCopies()) {
    html = html.replaceAll(`data-game="${game}"`, "data-kept");
  }
  return new Response(html, { headers: { "content-type": "text/html" } });
}

/** @param {string} url */
function pathOf(url) {
  const [address] = url.split(/[?#]/);
  if (!address.startsWith(ROOT.href)) return address;
  try {
    return decodeURIComponent(address.slice(ROOT.href.length));
  } catch {
    return address;
  }
}
