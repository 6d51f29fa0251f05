/** Installs the service worker, which keeps the site working without a network. */
import { languageToKeep } from "../store/language.js";

/** Each language has its own worker, which replaces the last. */
async function register() {
  const { installing, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const kept = (installing ?? active)?.scriptURL;
  const language = languageToKeep(kept && (new URL(kept).searchParams.get("language") ?? "en"));
  return navigator.serviceWorker.register(
    language === "en" ? "/sw.js" : `/sw.js?language=${language}`,
  );
}

/** Lets the worker drop caches that no page needs. @param {ServiceWorker | null} worker */
const reportLoaded = (worker) =>
  worker?.postMessage({ loaded: new URL("..", import.meta.url).pathname });

/** Browsers look when a page loads, but a home-screen game may stay open for weeks. */
async function lookForUpdate() {
  if (document.hidden) return;
  try {
    await (await register()).update();
  } catch {
    // Offline: there will be another chance.
  }
}

/**
 * The worker cannot see a page that sleeps in the browser's history, and may have dropped its
 * version's cache meanwhile. Such a page loads afresh as the player returns to it.
 * @param {PageTransitionEvent} event
 */
async function reloadIfCacheIsGone({ persisted }) {
  if (!persisted || !navigator.serviceWorker.controller) return;
  if (!(await caches.match(import.meta.url, { ignoreVary: true }))) location.reload();
}

export async function registerOffline() {
  try {
    const { active } = await register();
    reportLoaded(active);
  } catch {
    // Plain http has no service workers, and private windows may refuse them. The site works on.
  }
  if (!navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", () => reportLoaded(workers.controller));
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  addEventListener("pageshow", reloadIfCacheIsGone);
}
