/** The game on the table: its log, its clock, and keeping both in the library. */
import { inLanguage } from "../../../lib/addresses.js";
import { localDate } from "../../../lib/dates.js";
import { onFreezeChange, whileFrozen } from "../../../lib/lifecycle.js";
import { afterPaint, pause } from "../../../lib/schedule.js";
import { tabStorage } from "../../../lib/web-storage.js";
import { UNDO } from "../../../rules/notation.js";
import { isWon } from "../../../rules/position.js";
import { replay } from "../../../rules/replay.js";
import { notePause, noteTime, timeOnThisDevice, wasPaused } from "../../../store/clock-times.js";
import { isOver, resultOf } from "../../../store/record.js";
import { seatGame } from "../../../store/seating.js";
import { OWN, playedAt, seatAddress } from "../../../store/seats.js";
import { Clock } from "./clock.js";

/** @import { Position } from "../../../rules/position.js" */
/** @import { SavedGame } from "../../../store/record.js" */
/** @import { Library } from "../../../store/library.js" */
/** @import { Dealt } from "./dealer.js" */
/**
 * @typedef {object} Update
 * @property {"open" | "remote" | "move" | "undo" | "redo" | "safe" | "finish" | "end"} cause
 * @property {Position} before
 * @property {string} [notice] What to tell the player of a game that has opened.
 */

const NOTE_TIME_EVERY_MS = 1000;
// A page that is hidden may be about to freeze, and should start no transaction.
const HIDDEN_SAVE_MS = 250;
// A clock that has run on for longer, when another device takes up its game, had nobody before it.
const LONGEST_THOUGHT_MS = 120_000;

/** A device's clock may be set before 1970, which no stored time can say. */
const now = () => Math.max(1, Date.now());

export class Session {
  /** @type {((change: Update) => void)[]} */
  #changeListeners = [];
  /** @type {(() => void)[]} */
  #statusListeners = [];
  /** Whether this device made the last move. One that only shows a game adds no time to it. */
  #isPlayedHere = false;
  /** @type {string | undefined} */
  #draftAddress;

  /**
   * @param {Library} library
   * @param {Dealt} dealt
   */
  constructor(library, { game, seat }) {
    this.library = library;
    this.game = game;
    this.seat = seat;
    this.replay = replay(game.deal, game, game.log);
    this.clock = new Clock();
    this.isPaused = false;
    /** Whether this page has made a move in the game. */
    this.isTouched = false;
    /** The game's goal has been proved out of reach. */
    this.isOutOfReach = false;
    /** The table is showing other moves than the game's. */
    this.isHeld = false;
    document.addEventListener("visibilitychange", () => this.#runClock());
    onFreezeChange(() => this.#runClock());
    setInterval(
      () => this.clock.isRunning && noteTime(this.game, this.clock.ms),
      NOTE_TIME_EVERY_MS,
    );
  }

  /** The address that comes back to this game, without a language. */
  get address() {
    // Today's deal is at the bare address.
    const dated = `?date=${localDate()}`;
    return this.#draftAddress ?? seatAddress(this.seat, this.game.id).replace(dated, "");
  }

  get isDraft() {
    return !!this.#draftAddress;
  }

  get position() {
    return this.replay.position;
  }

  get isWon() {
    return isWon(this.position);
  }

  /** The player has ended it without a win. */
  get isEnded() {
    return !!this.game.meta.ended_at && !this.isWon;
  }

  get isOver() {
    return isOver(this.game);
  }

  get isUnderWay() {
    return this.game.meta.started_at !== undefined && !this.isOver;
  }

  get canPlay() {
    return !this.isOver && !this.isPaused && !this.isHeld;
  }

  /** The moves that lead to a puzzle stay. */
  get undoable() {
    return Math.max(0, this.replay.line.length - (this.game.meta.start ?? 0));
  }

  /** The cards moved. @param {(change: Update) => void} listener */
  onChange(listener) {
    this.#changeListeners.push(listener);
  }

  /** Anything changed: the cards, the clock's state or the game's id. @param {() => void} listener */
  onStatus(listener) {
    this.#statusListeners.push(listener);
  }

  /** @param {Dealt} dealt */
  open({ game, seat, notice, draftAddress }) {
    if (this.clock.isRunning) this.#save(afterPaint());
    if (this.seat === OWN && this.game.id !== game.id) {
      this.library.discardIfUntouched(this.game.id);
    }
    const before = this.position;
    this.isTouched = false;
    this.isPaused = wasPaused(game) && !isOver(game);
    this.#load(game, timeOnThisDevice(game));
    [this.seat, this.#draftAddress] = [seat, draftAddress];
    this.#sit();
    this.#emit({ cause: "open", before, notice });
  }

  /** Takes a newer record of this game from another tab or device. @param {SavedGame} game */
  follow(game) {
    const [before, moved] = [this.position, game.log !== this.game.log];
    const ended = game.meta.ended_at !== this.game.meta.ended_at;
    const isFork = game.id !== this.game.id;
    this.isPaused &&= !game.result.won && !ended;
    const { ms } = this.clock;
    const wasWatched = ms - (this.game.meta.ms ?? 0) < LONGEST_THOUGHT_MS;
    this.#load(game, this.#isPlayedHere && !moved ? ms : timeOnThisDevice(game));
    if (isFork) this.#sit();
    // The other device never heard of the time since the last move here.
    if (moved && wasWatched && ms > this.clock.ms && !isOver(game)) {
      this.clock = new Clock(ms);
      this.#runClock();
      this.#save();
    }
    this.#emit(moved || ended ? { cause: "remote", before } : null);
  }

  /**
   * Every move comes through here, so none is made on a stopped clock.
   * @param {string[]} entries
   * @param {Update["cause"]} cause
   */
  play(entries, cause) {
    if (!this.canPlay || !entries.length) return;
    const before = this.position;
    for (const entry of entries) this.replay.play(entry);
    const meta = { ...this.game.meta };
    if (!meta.table) Object.assign(meta, playedAt(this.seat));
    meta.started_on ??= localDate();
    meta.started_at ??= now();
    const result = resultOf(this.position, meta);
    if (result.won || result.met) meta.finished_at = now();
    const log = `${this.game.log} ${entries.join(" ")}`.trimStart();
    this.game = { ...this.game, log, meta, result };
    this.isTouched = this.#isPlayedHere = true;
    this.clock.run(this.#isTimed);
    this.#saveAndKeepSeat();
    this.#emit({ cause, before });
  }

  undo(moves = 1) {
    this.play(Array(Math.min(moves, this.undoable)).fill(UNDO), "undo");
  }

  redo() {
    this.play(this.replay.undone.slice(-1), "redo");
  }

  /** Ends the game for good, without a win. */
  end() {
    if (this.isOver || !this.game.log) return;
    this.game = { ...this.game, meta: { ...this.game.meta, ended_at: now() } };
    this.pause(false);
    this.#saveAndKeepSeat();
    this.#emit({ cause: "end", before: this.position });
  }

  countHint() {
    this.amend({ hints: (this.game.meta.hints ?? 0) + 1 });
  }

  /** @param {SavedGame["meta"]} facts */
  amend(facts) {
    this.annotate(facts);
    this.#saveAndKeepSeat();
  }

  /** Facts that are not worth a save of their own, and go with the next. @param {SavedGame["meta"]} facts */
  annotate(facts) {
    this.game = { ...this.game, meta: { ...this.game.meta, ...facts } };
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.isPaused = paused && !this.isOver;
    notePause(this.game, this.isPaused);
    this.#runClock();
  }

  showStatus() {
    this.#emit(null);
  }

  /** Stops the game without saving it again: its records have been cleared from the device. */
  abandon() {
    this.isPaused = true;
    this.clock.run(false);
  }

  get #isTimed() {
    const isWatched = !this.isPaused && !document.hidden && !whileFrozen();
    return this.#isPlayedHere && this.isUnderWay && isWatched;
  }

  /** @type {(game: SavedGame, msHere: number | undefined) => void} */
  #load(game, msHere) {
    this.replay = replay(game.deal, game, game.log);
    this.game = game;
    this.#isPlayedHere = msHere !== undefined && !game.result.won;
    this.clock = new Clock(Math.max(this.#isPlayedHere ? Number(msHere) : 0, game.meta.ms ?? 0));
    this.clock.run(this.#isTimed);
  }

  #sit() {
    this.#keepSeat();
    history.replaceState({ ...history.state, seat: this.seat }, "", inLanguage(this.address));
    tabStorage.setText("table", this.address);
    tabStorage.set("era", this.library.device.era);
  }

  #keepSeat() {
    if (this.seat !== OWN && !this.isDraft) seatGame(this.library, this.seat, this.game);
  }

  /** The game that is being played is the one that its address comes back to. */
  #saveAndKeepSeat() {
    this.#save(afterPaint());
    if (!this.isDraft) return this.#keepSeat();
    this.#draftAddress = undefined;
    this.#sit();
  }

  #runClock() {
    const wasRunning = this.clock.isRunning;
    this.clock.run(this.#isTimed);
    if (wasRunning && !this.clock.isRunning) {
      this.#save(document.hidden ? pause(HIDDEN_SAVE_MS) : undefined);
    }
    this.#emit(null);
  }

  /** @param {Promise<void>} [quiet] */
  #save(quiet) {
    const { ms } = this.clock;
    this.game = { ...this.game, meta: { ...this.game.meta, ms } };
    if (this.#isPlayedHere) noteTime(this.game, ms);
    this.library.save(this.game, quiet);
  }

  /** @param {Update | null} change */
  #emit(change) {
    if (change) for (const listener of this.#changeListeners) listener(change);
    for (const listener of this.#statusListeners) listener();
  }
}
