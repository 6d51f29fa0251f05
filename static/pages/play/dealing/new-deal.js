/** Dealing again on a page that is already open. */
import { checkedDeal, prepare } from "../../../deals/fresh.js";
import { addressFor, fetchPool, markSeen } from "../../../deals/pool.js";
import { localDate } from "../../../lib/dates.js";
import { afterPaint } from "../../../lib/schedule.js";
import { withVegasPasses } from "../../../rules/variants.js";
import { summaries } from "../../../store/history.js";
import { preferences, watchPreferences } from "../../../store/preferences.js";
import { isUnfinished } from "../../../store/record.js";
import { gameAt } from "../../../store/seating.js";
import { OWN, replacing, TURN_3 } from "../../../store/seats.js";
import { preferenceEvents } from "../../../store/stored-preferences.js";
import { checked, createGame, shuffled } from "../game/dealer.js";
import { chooseSeat } from "../game/visit.js";
import { dailyPlan, dailySeat } from "../modes/daily.js";
import { replayPlan } from "../modes/index.js";
import { COACH_WINS, chosenDeal } from "./chosen-deal.js";
/** @import { Settings } from "../../../rules/position.js" */
/** @import { Variant } from "../../../rules/variants.js" */
/** @import { SavedGame } from "../../../store/record.js" */
/** @import { Plan } from "../game/dealer.js" */
/** @import { KnownLines } from "../help/known-lines.js" */
/** @import { OtherGames } from "./other-games.js" */
/** @import { Session } from "../game/session.js" */

export class NewDeal {
  #isBusy = false;
  /** Whether the player has picked a draw since this game opened. */
  #isDrawPicked = false;
  /** @type {Promise<number[]> | undefined} */
  #recalled;
  #session;
  #lines;
  #otherGames;

  /**
   * @param {Session} session
   * @param {OtherGames} otherGames
   * @param {KnownLines} lines
   */
  constructor(session, otherGames, lines) {
    this.#session = session;
    this.#lines = lines;
    this.#otherGames = otherGames;
    preferenceEvents.addEventListener("written", (event) => {
      this.#isDrawPicked ||= "draw" in /** @type {CustomEvent} */ (event).detail;
    });
    watchPreferences(({ source }) => source !== "shuffle" && prepare(this.offered()));
    markSeen([session.game.deal], session.game.redeals);
    session.onChange(({ cause }) => {
      if (session.isOver) this.askAhead(session.game);
      if (cause !== "open") return;
      const { deal, redeals } = session.game;
      this.#isDrawPicked = false;
      afterPaint().then(() => markSeen([deal], redeals));
    });
  }

  /** The rules on the sheet: the saved ones, but /turn-3/ has its own draw. @returns {Variant} */
  offered() {
    const { draw, redeals, scoring } = preferences();
    const isTurn3 = this.#session.seat === TURN_3 && !this.#isDrawPicked;
    return withVegasPasses({ draw: isTurn3 ? 3 : draw, redeals, scoring });
  }

  /** A daily is never Vegas, and has the player's own redeals. @returns {Settings} */
  #dailyRules() {
    return { draw: this.offered().draw, redeals: preferences().redeals };
  }

  /**
   * Renews the pool's lists while the player chooses, since a deal does not wait for a slow network.
   * @param {Settings} [rules]
   */
  askAhead({ redeals } = this.offered()) {
    const { source, coachWon } = preferences();
    if (source === "shuffle") return;
    for (const list of [addressFor(redeals), ...(coachWon ? [COACH_WINS] : [])])
      fetchPool(list, "no-cache").catch(() => {});
  }

  /** Whatever the sheet's switches say. */
  chosen() {
    const rules = this.offered();
    const isDaily = preferences().source === "daily";
    return this.#oneAtATime(() => (isDaily ? this.#daily() : this.#different(rules)));
  }

  /** Different cards under the same rules, even when the chosen source is the deal of the day. */
  another() {
    const { draw, redeals, meta } = this.#session.game;
    return this.#oneAtATime(() => this.#different({ draw, redeals, scoring: meta.scoring }));
  }

  replay() {
    return this.#oneAtATime(() => this.#open(replayPlan(this.#session.game), "replay"));
  }

  /** @param {number} deal */
  numbered(deal) {
    const rules = this.offered();
    return this.#oneAtATime(() => this.#open({ deal, ...rules, meta: { source: "link" } }));
  }

  /** What Deal will do with the source on the deal of the day. */
  async dailyStep() {
    const saved = await gameAt(this.#session.library, dailySeat(localDate()));
    if (!saved?.log) return "start";
    const { draw, redeals } = this.#dailyRules();
    const goesOn = isUnfinished(saved) && saved.draw === draw && saved.redeals === redeals;
    return goesOn ? "resume" : "restart";
  }

  /** @param {() => Promise<void>} job */
  async #oneAtATime(job) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await job();
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {Variant} rules */
  async #different(rules) {
    const chosen = preferences();
    if (chosen.source === "shuffle") return this.#open(shuffled(rules));
    if (chosen.difficulty !== "any" || chosen.coachWon) {
      await this.#recallHistory(rules);
      const { deal, notice } = await chosenDeal(rules, chosen);
      return this.#open({ notice, ...checked(deal, rules) });
    }
    const found = await checkedDeal(rules);
    await this.#open(checked(found?.deal, rules));
    if (found?.line) this.#lines.keep(this.#session.position, found.line);
  }

  async #daily() {
    const today = localDate();
    const seat = dailySeat(today);
    const goesOn = (await this.dailyStep()) === "resume";
    const game = goesOn && (await gameAt(this.#session.library, seat));
    if (game) this.#session.open({ game, seat });
    else await this.#open(dailyPlan(today, this.#dailyRules()));
  }

  /** @type {(plan: Plan, kind?: "deal" | "replay") => Promise<void>} */
  async #open(plan, kind = "deal") {
    const { library, seat: at } = this.#session;
    const { seat, held } = await chooseSeat(library, { kind, game: plan, at });
    const left = seat === at ? this.#session.game : held;
    const game = createGame(library, plan, seat === OWN ? {} : replacing(left));
    this.#otherGames.leaveFor({ game, seat, notice: plan.notice });
  }

  /**
   * Games from other devices and imports count as deals met. Reading them all is done once.
   * @param {Settings} rules
   */
  async #recallHistory({ redeals }) {
    const { library } = this.#session;
    this.#recalled ??= summaries(library).then((games) => games.map(({ deal }) => deal));
    await markSeen(await this.#recalled, redeals);
  }
}
