/** Seeded random play on two devices, against the rule in seats.js. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, homeSeats } from "../../static/store/arrival-rule.js";
import { isUnfinished } from "../../static/store/record.js";
import { decide, MAIN, OWN, playedAt, replacing, TURN_3 } from "../../static/store/seats.js";

const DAILY = "daily:2026-03-14";
const ADDRESSES = [MAIN, TURN_3, DAILY, "link:/?deal=5", "link:/?deal=5&log=D"];

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** Every move is the same, so copies of a game never fork: the longer one is the later. */
class Device {
  games = new Map();
  ids = {};

  constructor(world) {
    this.world = world;
    this.visit(MAIN);
  }

  get seats() {
    const held = Object.entries(this.ids).map(([seat, id]) => [seat, this.games.get(id)]);
    return Object.fromEntries(held);
  }

  get shown() {
    return this.games.get(this.shownId);
  }

  sit(seat, game) {
    this.games.set(game.id, game);
    [this.at, this.shownId] = [seat, game.id];
    if (seat !== OWN) this.ids[seat] = game.id;
  }

  make(draw, meta) {
    return { id: `${++this.world.time}`, draw, meta, log: "", result: { won: false }, updated: 0 };
  }

  visit(seat) {
    const { game } = decide({ kind: "visit", seat }, this.seats);
    const origin = seat === DAILY ? { daily: "2026-03-14" } : {};
    if (seat.startsWith("link:")) origin.source = "link";
    const meta = { ...origin, ...replacing(this.seats[seat]) };
    this.sit(seat, game ?? this.make(seat === TURN_3 ? 3 : 1, meta));
  }

  deal(kind, draw, origin) {
    const game = this.make(draw, origin);
    const { seat } = decide({ kind, game, at: this.at }, this.seats);
    // The oracle: what the player had before them when they asked for another game.
    if (seat === this.at) this.world.givenUp.add(`${this.shown.id} ${this.shown.log}`);
    if (seat !== OWN) Object.assign(game.meta, replacing(this.seats[seat]));
    this.sit(seat, game);
  }

  resume(game) {
    this.sit(decide({ kind: "resume", game }, this.seats).seat, game);
  }

  move(won) {
    const { meta, log, result } = this.shown;
    if (result.won) return;
    const played = { meta: { ...playedAt(this.at), ...meta }, log: `${log} D`.trim() };
    this.sit(this.at, { ...this.shown, ...played, result: { won } });
    // Real copies would fork here. These share an id, so a win ends them both.
    if (won) this.world.givenUp.add(`${this.shownId} ${this.shown.log}`);
  }

  sync() {
    const { server } = this.world;
    const isAhead = (game, known) => !known?.result.won && game.log > (known?.log ?? "");
    for (const game of this.games.values()) {
      if (!isAhead(game, server.get(game.id))) continue;
      server.set(game.id, { ...game, updated: ++this.world.time });
    }
    const arrivals = [...server.values()].filter((game) => isAhead(game, this.games.get(game.id)));
    for (const game of arrivals) this.games.set(game.id, game);
    for (const seat of new Set(arrivals.flatMap(homeSeats))) {
      const games = arrivals.filter((game) => homeSeats(game).includes(seat));
      const { game } = arrive(seat, games, this.seats[seat]);
      if (game) this.ids[seat] = game.id;
    }
    if (this.at !== OWN) this.shownId = this.ids[this.at];
  }
}

function twoDevices() {
  const world = { time: 0, server: new Map(), givenUp: new Set() };
  return [new Device(world), new Device(world)];
}

const ACTIONS = {
  visit: (device, pick) => device.visit(pick(ADDRESSES)),
  move: (device) => device.move(false),
  play: (device) => [1, 2].map(() => device.move(false)),
  win: (device) => device.move(true),
  deal: (device, pick) => device.deal("deal", pick([1, 3]), {}),
  daily: (device) => device.deal("deal", 1, { daily: "2026-03-14" }),
  replay(device) {
    const { draw, meta } = device.shown;
    device.deal("replay", draw, { source: meta.source, daily: meta.daily });
  },
  resume: (device, pick) => device.resume(pick([...device.games.values()])),
  sync: (device) => device.sync(),
};
const MIX = [...Object.keys(ACTIONS), "visit", "move", "play", "sync", "sync"];

test("no action takes an unfinished game from a seat, unless the player gave it up", () => {
  const taken = { here: 0, elsewhere: 0 };
  for (let seed = 1; seed <= 400; seed++) {
    const [pick, devices, story] = [randomFrom(seed), twoDevices(), []];
    for (let step = 0; step < 80; step++) {
      const [device, name] = [pick(devices), pick(MIX)];
      const [before, at] = [device.seats, device.at];
      story.push(`${devices.indexOf(device)}:${name}`);
      ACTIONS[name](device, pick);
      for (const [seat, { id }] of Object.entries(before)) {
        const game = device.games.get(id);
        if (!isUnfinished(game) || device.ids[seat] === id) continue;
        const givenUp = [...device.world.givenUp].some((left) =>
          left.startsWith(`${id} ${game.log}`),
        );
        const isChosen = givenUp && (name === "sync" || seat === at);
        assert.ok(isChosen, `seed ${seed}: ${seat} lost game ${id} after ${story.join(" ")}`);
        taken[name === "sync" ? "elsewhere" : "here"]++;
      }
    }
  }
  assert.ok(taken.here > 500 && taken.elsewhere > 50, JSON.stringify(taken));
});

test("a player who changes devices online finds each seat's game on the other", () => {
  let handovers = 0;
  for (let seed = 1; seed <= 400; seed++) {
    const [pick, devices] = [randomFrom(seed), twoDevices()];
    for (let sitting = 0; sitting < 12; sitting++) {
      const [device, other] = pick([devices, [...devices].reverse()]);
      const seat = pick([MAIN, TURN_3]);
      device.visit(seat);
      for (let step = pick([0, 1, 2, 3]); step > 0; step--) {
        const name = pick(["play", "win", "replay", "deal"]);
        if (name === "deal") device.deal("deal", device.shown.draw, {});
        else ACTIONS[name](device);
      }
      ACTIONS.play(device);
      device.sync();
      other.sync();
      if (!isUnfinished(device.shown)) continue;
      assert.equal(other.ids[seat], device.shownId, `seed ${seed}, sitting ${sitting}`);
      handovers++;
    }
  }
  assert.ok(handovers > 2000, `${handovers}`);
});
