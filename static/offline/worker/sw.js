/**
 * The service worker: one cache for each version of the site.
 *
 * A whole new version takes over at once, but only for pages opened after it. Open pages ask for
 * files by their own version's hashed URLs, and get them from its cache for as long as they live.
 * Only pages of an earlier generation, which cannot open today's database, are reloaded.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE_PREFIX = "solitaire-";
const GENERATION_PREFIX = `${CACHE_PREFIX}${CACHE_LIST.generation}.`;
const CACHE = GENERATION_PREFIX + CACHE_LIST.version;
/** Written last, so a cache that has it has everything. */
const COMPLETE_MARK = "/offline/whole";
const POOL_PATIENCE_MS = 1000;
const LANGUAGE_PATIENCE_MS = 4000;

/** @type {(ms: number) => Promise<undefined>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Storage can fail or be cleared at any time, and then the network must still be tried.
 * @type {(url: string, cacheName?: string) => Promise<Response | undefined>} */
const cached = (url, cacheName) =>
  caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);

/** Keeps all of this version, or throws and keeps none of it. */
async function download() {
  if (await cached(COMPLETE_MARK, CACHE)) return;
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([
      ...[...CACHE_LIST.pages, ...CACHE_LIST.pools].map(
        (url) => new Request(url, { cache: "no-cache" }),
      ),
      ...CACHE_LIST.files.map((name) => CACHE_LIST.folder + name),
    ]);
    // The site may be upgraded meanwhile, or be served by two releases at once.
    for (const url of CACHE_LIST.pages)
      await expectText(await cached(url, CACHE), CACHE_LIST.folder);
    await expectText(await fetch(location.href, { cache: "no-cache" }), CACHE_LIST.version);
    await cache.put(COMPLETE_MARK, new Response());
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @type {(response: Response | undefined, text: string) => Promise<void>} */
async function expectText(response, text) {
  if (!(await response?.text())?.includes(text)) {
    throw new Error(`${response?.url} does not belong to version ${CACHE_LIST.version}`);
  }
}

/**
 * Other versions go once a page of this one is the only page open.
 * @param {string} folder The static folder of the page that has just loaded.
 */
async function dropOtherVersions(folder) {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (folder !== CACHE_LIST.folder || pages.length > 1 || installing || waiting) return;
  for (const name of names) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** Their moves are in localStorage already. A form, which holds no game, keeps what was typed. */
async function reloadStalePages() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && !name.startsWith(GENERATION_PREFIX),
  );
  if (!stale.length) return;
  await Promise.all(stale.map((name) => caches.delete(name)));
  for (const page of await worker.clients.matchAll({ type: "window" })) {
    // Not awaited: a page cannot load until this worker is active.
    if (!/\/(admin|accounts)\//.test(page.url)) page.navigate(page.url).catch(() => {});
  }
}

/** One page, kept under the address without a code, serves every challenge. @param {string} path */
const keptAs = (path) => path.replace(/\/c\/[\w-]+\/$/, "/c/");

/** @param {Request} request */
async function answerPage(request) {
  const { pathname, search } = new URL(request.url);
  const kept = keptAs(pathname);
  const page = CACHE_LIST.pages.includes(kept) && (await cached(kept, CACHE));
  if (page) return page;
  // It may lack its last slash, or have a sentence's punctuation after it.
  const tidy = pathname.replace(/(%\w\w|[^\w-]){0,20}$/, "/");
  if (tidy !== pathname && CACHE_LIST.pages.includes(keptAs(tidy)))
    return Response.redirect(tidy + search);
  const fetched = fetch(request).catch(() => undefined);
  // If another language's page fails or dawdles, the same page in this one stands in for it.
  const twin = CACHE_LIST.prefix + kept.replace(/^\/[a-z]{2}(-[a-z]{2})?(?=\/)/, "");
  const standIn = CACHE_LIST.pages.includes(twin) && (await cached(twin, CACHE));
  if (standIn) {
    const answer = await Promise.race([fetched, pause(LANGUAGE_PATIENCE_MS)]);
    return answer && answer.status < 500 ? answer : standIn;
  }
  return (await fetched) ?? (await cached(CACHE_LIST.fallback, CACHE)) ?? Response.error();
}

/**
 * From the network, unless it fails or dawdles. A late answer is still kept for next time.
 * A page that is asking ahead says "no-cache", and waits for it.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answerPool(event, path) {
  const fetched = fetch(path, { cache: "no-cache" });
  const stored = fetched.then(async (response) => {
    if (!response.ok || response.redirected) return;
    await (await caches.open(CACHE)).put(path, response.clone());
  });
  const settled = stored.catch(() => {});
  event.waitUntil(settled);
  if (event.request.cache === "no-cache") await settled;
  else await Promise.race([settled, pause(POOL_PATIENCE_MS)]);
  return (await cached(path, CACHE)) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(download().then(() => worker.skipWaiting()));
});

// Claiming lets the very first page load its remaining modules offline.
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(reloadStalePages)),
);

worker.addEventListener("message", (event) => {
  // Downloading again mends a cache that the browser has cleared.
  if (event.data?.loaded)
    event.waitUntil(download().then(() => dropOtherVersions(event.data.loaded)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(answerPage(request));
  else if (CACHE_LIST.pools.includes(pathname)) event.respondWith(answerPool(event, pathname));
  else if (pathname.startsWith("/static/")) {
    event.respondWith(cached(pathname).then((file) => file ?? fetch(request)));
  }
});
