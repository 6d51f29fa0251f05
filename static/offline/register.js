/** Installs the service worker, which keeps the site working without a network. */
export function registerOffline() {
  // Plain http has no service workers, and private windows may refuse them. The site works on.
  navigator.serviceWorker?.register("/sw.js").catch(() => {});
}
