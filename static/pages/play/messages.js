/** The table's messages, which load while its cards fly out. */

import { inLanguage } from "../../lib/addresses.js";
import { byId } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { laterWords } from "../../text/catalogue.js";
import { redealForSettings } from "./dealing/redeal.js";
import { MessageBar } from "./frame/message-bar.js";
import { letFeltScroll } from "./frame/scrolling.js";
import { Guidance } from "./help/guidance.js";
import { enterTableByArrows } from "./input/arrow-keys.js";
import { ignoreStrayPresses } from "./input/stray-presses.js";

/** @import { Run } from "./input/commands.js" */
/** @import { Session } from "./game/session.js" */
/** @import { Table } from "../../table/table.js" */
/** @typedef {{text: string, link?: string[]}} Notice */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Run} run
 * @param {Notice[]} earlier Notices from before this loaded.
 */
export async function addMessages(session, table, run, earlier) {
  ignoreStrayPresses();
  enterTableByArrows(table);
  letFeltScroll();
  redealForSettings(session);
  await Promise.all([loadStyles(new URL("./frame/messages.css", import.meta.url)), laterWords()]);
  const messages = new MessageBar(byId("strip"), () => table.focus());
  /** @param {Notice} notice */
  function notify({ text, link }) {
    const go = link ? [{ label: link[0], run: () => location.assign(inLanguage(link[1])) }] : [];
    if (text) messages.notify(text, ...go);
  }
  notify({
    text: earlier
      .map(({ text }) => text)
      .join(" ")
      .trim(),
  });
  session.library.on("notice", notify);
  session.onChange(({ notice }) => (notice ? messages.notify(notice) : messages.dropReadNotice()));
  return { messages, guidance: new Guidance(session, table, messages, run) };
}
