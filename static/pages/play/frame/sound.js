/** Plays the sound of whatever the cards have just done. */
import { nextTask } from "../../../lib/schedule.js";
import { cardsHome } from "../../../rules/position.js";
import { preferences } from "../../../store/preferences.js";
import { preferenceEvents } from "../../../store/stored-preferences.js";
import { SAMPLE_RATE, samplesOf } from "./card-sounds.js";

/** @import { Session, Update } from "../game/session.js" */
/** @import { Sound } from "./card-sounds.js" */

// A browser holds sounds back until a tap. Any later than this, one would belong to nothing.
const TOO_LATE_MS = 400;

/** @type {AudioContext | undefined} */
let audio;

async function wake() {
  audio ??= new AudioContext();
  await audio.resume();
}

/** If the player has sound on. @param {Sound} name */
export async function playSound(name) {
  if (!preferences().sound || document.hidden) return;
  const asked = performance.now();
  try {
    await nextTask();
    await wake();
  } catch {
    // A device with no sound plays on without.
    return;
  }
  if (!audio || performance.now() - asked > TOO_LATE_MS) return;
  const samples = samplesOf(name);
  const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** @type {(session: Session, update: Update) => Sound | null} */
function soundOf({ game, position, isWon }, { cause, before }) {
  if (cause === "open") return game.log ? null : "deal";
  if (cause === "remote" || cause === "end") return null;
  if (cause === "undo") return "undo";
  if (isWon) return "win";
  const turned = before.stock.length - position.stock.length;
  if (turned) return turned < 0 ? "gather" : turned > 1 ? "turnThree" : "turn";
  if (cardsHome(position) > cardsHome(before)) return "home";
  return `${position.hidden}` === `${before.hidden}` ? "place" : "reveal";
}

/** @param {Session} session */
export function playSounds(session) {
  // Safari wakes its sound only during a tap or a key.
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    const onInput = async () => audio?.state !== "running" && preferences().sound && wake();
    addEventListener(type, () => onInput().catch(() => {}), { capture: true, passive: true });
  }
  preferenceEvents.addEventListener("written", (event) => {
    if (!(/** @type {CustomEvent} */ (event).detail.sound)) return;
    wake().catch(() => {});
    playSound("turnThree");
  });
  session.onChange((update) => {
    const sound = soundOf(session, update);
    if (sound) playSound(sound);
  });
}
