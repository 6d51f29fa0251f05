/** A notice from the site's staff. It waits until the strip has nothing else to say. */
import { deviceStorage } from "../../../lib/web-storage.js";
import { getJson, tolerateOffline } from "../../../sync/http.js";
import { gettext } from "../../../text/catalogue.js";
import { formatDay } from "../../../text/dates.js";

/** @import { MessageBar } from "./message-bar.js" */
/** @import { Session } from "../game/session.js" */
/** @typedef {{id: string, date: string, text: string}} SiteNotice */

const ASK_EVERY_MS = 15 * 60_000;
const READING_SECONDS = 12;
const REMEMBERED = 20;

/** @returns {string[]} */
const seenIds = () => [deviceStorage.get("notices") ?? []].flat();

/** @type {(session: Session, messages: MessageBar) => void} */
export function showSiteNotices(session, messages) {
  /** @type {SiteNotice | undefined} */
  let notice;
  let askedAt = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;

  /** @param {string} id */
  function markSeen(id) {
    const others = seenIds().filter((other) => other !== id);
    deviceStorage.set("notices", [...others, id].slice(-REMEMBERED));
  }

  /** @param {SiteNotice} [next] */
  function show(next) {
    if (next?.id === notice?.id && next?.text === notice?.text) return;
    clearInterval(timer);
    notice = next;
    if (!next) return messages.set("site", null);
    // The marks keep the direction of words that are not in the page's language.
    const words = { day: formatDay(next.date), text: `\u2068${next.text}\u2069` };
    // Translators: a notice from the people who run the site, after its date.
    const text = gettext("%(day)s: %(text)s", words);
    const ok = { label: gettext("OK"), run: () => [markSeen(next.id), show()] };
    messages.set("site", { text, actions: [ok] });
    // Only time in view counts, so a notice that stayed behind a hint comes again.
    let seconds = 0;
    timer = setInterval(() => {
      const isCovered = document.hidden || document.querySelector("dialog[open]");
      if (!isCovered && messages.isShowing("site") && ++seconds === READING_SECONDS)
        markSeen(next.id);
    }, 1000);
  }

  async function ask() {
    if (document.hidden || Math.abs(Date.now() - askedAt) < ASK_EVERY_MS) return;
    askedAt = Date.now();
    /** @type {{notices: SiteNotice[]}} */
    const { notices } = await getJson("/api/notices");
    show(notices.find(({ id }) => id === notice?.id || !seenIds().includes(id)));
  }

  const askIfDue = () => ask().catch(tolerateOffline);
  session.onChange(() => {
    if (notice && seenIds().includes(notice.id)) show();
    askIfDue();
  });
  document.addEventListener("visibilitychange", askIfDue);
  askIfDue();
}
