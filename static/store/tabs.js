/** What this device's tabs tell each other. A frozen page must hold no channel open. */
import { onFreezeChange } from "../lib/lifecycle.js";
import { GENERATION } from "./database.js";

/**
 * @typedef {object} News
 * @property {import("./record.js").SavedGame[]} [games]
 * @property {import("./database.js").Device} [device]
 * @property {boolean} [offline]
 * @property {[type: string, detail: any]} [event]
 */

/** @type {(hear: (news: News) => void) => (news: News) => void} Returns what tells the others. */
export function joinTabs(hear) {
  /** @type {BroadcastChannel | undefined} */
  let channel;
  const listen = (isFrozen = false) => {
    channel?.close();
    channel = isFrozen ? undefined : new BroadcastChannel(`solitaire ${GENERATION}`);
    if (channel) channel.onmessage = ({ data }) => hear(data);
  };
  listen();
  onFreezeChange(listen);
  return (news) => channel?.postMessage(news);
}
