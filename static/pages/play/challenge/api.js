/** Asking the server about challenges, and what this device remembers of them. */
import { deviceStorage } from "../../../lib/web-storage.js";
import { getJson, postJson, Unreachable } from "../../../sync/http.js";
import { identify } from "../../../sync/identity.js";
import { gettext } from "../../../text/catalogue.js";
import { keptList, recall, remember } from "./memory.js";

/** @import { Library } from "../../../store/library.js" */
/** @import { Cards, Listed, View } from "./memory.js" */

const API = "/api/challenges";

/** The server answered, and would say the same again. @type {(error: unknown) => boolean} */
export const isRefusal = (error) => error instanceof Unreachable && Number(error.status) < 500;

/** For the player. Any other fault is thrown on. @param {unknown} error */
export function reasonFor(error) {
  if (!(error instanceof Unreachable)) throw error;
  if (error.code !== "name-taken") return error.message;
  const advice = gettext(
    "If that is you, open the link in the app or browser where you joined. To play here too, create an account there and sign in here.",
  );
  return `${error.message} ${advice}`;
}

/** @type {(library: Library, path: string, body?: object) => Promise<any>} */
export async function post(library, path, body) {
  const { player } = await identify(library);
  return postJson(API + path, { player, ...body });
}

/** @type {(code: string) => Promise<View>} */
export const fetchView = (code) => getJson(`${API}/${code}`);

/** The player's own, the latest first. @type {(library: Library) => Promise<Listed[]>} */
export async function fetchList(library) {
  await identify(library);
  const { challenges } = await getJson(API);
  deviceStorage.set("challenge-list", challenges);
  return challenges;
}

/** The name last given here, or else on any of the player's devices. @type {() => string} */
export const knownName = () => deviceStorage.getText("challenge-name") ?? keptList()[0]?.name ?? "";

/** @type {(name: string) => void} */
export const keepName = (name) => deviceStorage.setText("challenge-name", name);

/** So that its table opens with no network. @param {Cards} cards */
export function keepCards(cards) {
  if (!recall(cards.code)) remember(cards);
}
