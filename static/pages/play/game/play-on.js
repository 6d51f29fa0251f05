/** `/?game=ID&from=N`: a review's "Play on from here". */
import { UNDO } from "../../../rules/notation.js";
import { replay } from "../../../rules/replay.js";
import { newGameId, replayedResult } from "../../../store/record.js";
import { replacing } from "../../../store/seats.js";
import { chooseSeat } from "./visit.js";

/** @import { SavedGame } from "../../../store/record.js" */
/** @import { Library } from "../../../store/library.js" */

/**
 * A fork that undoes its way back, so the clock, date and steps carry over and the reviewed game
 * stays as it was. It is never without the review's hint. Only a move stores it: looking adds nothing
 * to the history.
 * @param {Library} library
 * @param {SavedGame} original
 * @param {number} from How many moves are to stand.
 * @returns {Promise<import("./dealer.js").Dealt>}
 */
export async function playOn(library, original, from) {
  const { id, meta } = original;
  const { line } = replay(original.deal, original, original.log);
  const undos = line.slice(from).map(() => UNDO);
  const isDone = original.result.won || original.result.met;
  if (isDone || !Number.isInteger(from) || from < (meta.start ?? 0)) {
    const { seat } = await chooseSeat(library, { kind: "resume", game: original });
    return { game: original, seat };
  }
  const fork = { ...original, id: newGameId(), log: [original.log, ...undos].join(" ").trim() };
  const hints = meta.hints || 1;
  const game = {
    ...fork,
    result: replayedResult(fork),
    meta: {
      ...{ ...meta, hints, forked_from: id, table: undefined, ended_at: undefined },
      ...{ ended_length: undefined, later_try: meta.challenge && true },
      ...replacing(original),
    },
  };
  const ask = { kind: /** @type {const} */ ("resume"), game: { ...game, meta }, leaving: id };
  const { seat } = await chooseSeat(library, ask);
  return { game, seat, draftAddress: `/?game=${id}&from=${from}` };
}
