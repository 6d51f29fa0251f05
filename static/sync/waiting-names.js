/** Names given to challenges with no network, which any page sends once there is one. */
import { deviceStorage } from "../lib/web-storage.js";
import { gettext } from "../text/catalogue.js";
import { postJson, Unreachable } from "./http.js";

const KEY = "challenge-join.";

/** @type {(code: string) => string | null} */
export const waitingName = (code) => deviceStorage.getText(KEY + code);

/** @type {(code: string, name: string | null) => void} */
export const setWaitingName = (code, name) => deviceStorage.setText(KEY + code, name);

/** A refused name waits on, for the challenge's own page to ask for another. @param {import("../store/library.js").Library} library */
export async function sendWaitingNames(library) {
  for (const code of deviceStorage.keys(KEY).map((key) => key.slice(KEY.length))) {
    const path = `/c/${code}/`;
    if (location.pathname.endsWith(path)) continue;
    const body = { player: library.device.player, name: waitingName(code) };
    try {
      await postJson(`/api/challenges/${code}/players`, body);
    } catch (error) {
      if (!(error instanceof Unreachable && Number(error.status) < 500)) throw error;
      const text = `${gettext("Your name could not be added to a challenge.")} ${error.message}`;
      library.emit("notice", { text, link: [gettext("Go to the challenge"), path] });
      if (error.status !== 404) continue;
    }
    setWaitingName(code, null);
  }
}
