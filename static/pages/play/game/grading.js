/** Works out the grade of the deal on the table, and keeps it in the game's record. */
import { modeOfGame } from "../modes/index.js";

/** @import { Session } from "./session.js" */

/** @type {(session: Session) => () => Promise<string | undefined>} Returns what gives the grade. */
export function keepGrade(session) {
  let grading = modeOfGame(session.game).grade(session.game);
  async function note() {
    const asked = grading;
    const grade = await asked;
    if (grade && asked === grading && !session.game.meta.grade) session.annotate({ grade });
  }
  session.onChange(({ cause }) => {
    if (cause === "open") grading = modeOfGame(session.game).grade(session.game);
  });
  // A copy from another tab or device may lack it.
  session.onStatus(note);
  note();
  return () => grading;
}
