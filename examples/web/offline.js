// The service worker. It keeps the last whole build that the server had, for when the server is away.
//
// A page names the game of its own build, and is kept only after that game is. So this file knows
// of no build, and each visit takes the newest.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
// An origin has one list of caches, whatever else it serves.
const CACHE_NAME = `tetraframe ${FOLDER}`;
const GAME_NAME = /web\.wasmz\?build=[0-9a-f]{16}/;
// A gzip file ends with the checksum and the length of what it holds, and those name a build.
const GZIP_TRAILER_BYTES = 8;
// After this the kept build is played, while the new one goes on arriving for the next visit.
const PATIENCE_MS = 3000;
const FIRST_SERVER_ERROR = 500;
const GONE = [404, 410];

/** The address of the game that a page loads, if it is our page. @param {string} html */
function gameOf(html) {
  const name = html.match(GAME_NAME)?.[0];
  return name && FOLDER + name;
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE_NAME }).catch(() => undefined);

/** Fails unless the server has that very build, whole. @param {string} address */
async function fetchGame(address) {
  const game = await (await fetch(address, { cache: "no-cache" })).blob();
  const trailer = new Uint8Array(await game.slice(-GZIP_TRAILER_BYTES).arrayBuffer());
  const build = Array.from(trailer, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!address.endsWith(`=${build}`)) throw new Error(`the server does not have ${address}`);
  await new Response(game.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Response(game);
}

/** @type {(page: Response, gameAddress: string, game?: Response) => Promise<void>} */
async function keep(page, gameAddress, game) {
  const cache = await caches.open(CACHE_NAME);
  const oldPage = await kept(PAGE);
  if (game) await cache.put(gameAddress, game);
  // A browser refuses to show a kept response that was redirected, so this is a copy.
  await cache.put(PAGE, new Response(await page.blob(), { headers: page.headers }));
  if (!game) return;
  // A tab may have the old page, and be about to ask for its game.
  const needed = [PAGE, gameAddress, oldPage && gameOf(await oldPage.text())];
  for (const { url } of await cache.keys()) if (!needed.includes(url)) await cache.delete(url);
}

async function retire() {
  await worker.registration.unregister();
  await caches.delete(CACHE_NAME);
}

/** Returns what to show of the server's answer, and keeps it if it is a whole build. @param {Response} page */
async function takeUpdate(page) {
  if (page.status >= FIRST_SERVER_ERROR) throw new Error(`the server gave status ${page.status}`);
  const gameAddress = page.ok && gameOf(await page.clone().text());
  if (gameAddress) {
    const game = (await kept(gameAddress)) ? undefined : await fetchGame(gameAddress);
    // A full disk must not hold the player to an old build.
    await keep(page.clone(), gameAddress, game).catch((fault) => console.warn("tetraframe:", fault));
  } else if (page.ok || GONE.includes(page.status)) {
    await retire();
  }
  return page;
}

/** @param {FetchEvent} event */
async function pageFor(event) {
  const fetched = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const fresh = fetched.then((page) => takeUpdate(page.clone()));
  const ended = fresh.catch(() => undefined);
  event.waitUntil(ended);
  const old = await kept(PAGE);
  if (!old) return (await ended) ?? fetched;
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([ended, tooLate])) ?? old;
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(fetch(PAGE, { cache: "no-cache" }).then(takeUpdate));
});

// Whatever else is in the folder is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate" && [FOLDER, PAGE].includes(url.split(/[?#]/)[0])) {
    event.respondWith(pageFor(event));
  } else if (url === gameOf(url)) {
    event.respondWith(kept(url).then((game) => game ?? fetch(event.request)));
  }
});
