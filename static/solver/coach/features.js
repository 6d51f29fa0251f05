/** Describes a node as a list of row numbers, for the network to add up. */
import { COLUMN_COUNT } from "../../rules/notation.js";
import { countBoth, due, first, KINGS, twins, uncovered } from "../masks.js";
import {
  count,
  countShared,
  GOES_ON,
  has,
  include,
  listStock,
  looseCards,
  STOCK_SIZE,
  TURNS_STOCK,
  UNLIMITED,
} from "./scene.js";

/** @import { Node, Scene } from "./scene.js" */

// A card's status. 0 is home.
const LOOSE = 1;
const FACE_DOWN = 2;
const UNSEEN = 3;
const FREE = 8;
const EVERY_PASS = 9;
const THIS_PASS = 10;
const AHEAD = 11;
const NEXT_PASS = 12;
const COVERED = 13;
const PASSED = 17;
const STATUSES = 18;

const BY_DEPTH = [4, 5, 6, 6, 7, 7, 7];
const AS_CHILD = [0, 1, 2, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6];
const AS_PARENT = [0, 1, 2, 2, 1, 1, 1, 1, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4];
const AS_TWIN = [0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3];
const AS_MOVER = [0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 5, 5, 6, 6, 7, 7, 6];
const PARENT_UNSEEN = 2;
const PARENT_BLOCKED = 4;
const KINGS_PARENTS = 15;
const PROSPECT = [4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3];
const NO_CARD = 5;

/** @type {(classes: number[]) => number[]} */
const pairs = (classes) =>
  classes.flatMap((one) =>
    classes.map((other) => {
      const high = Math.max(one, other);
      return ((high * (high + 1)) >> 1) + Math.min(one, other);
    }),
  );

const CHILDREN = pairs(AS_CHILD);
const PARENTS = pairs(AS_PARENT);
const OBSTACLES = Array.from({ length: 13 }, (_, path) => {
  const before = Math.floor((path + 2) / 3);
  const hinders = before === PARENT_UNSEEN || before === PARENT_BLOCKED;
  return path && Math.min(2, ((path + 2) % 3) + Number(hinders));
});
const NEXT_PATH = OBSTACLES.flatMap((met) =>
  AS_PARENT.map((own) => Math.max(0, 3 * own - 2 + met)),
);
const DISTANCE = OBSTACLES.map((met, path) => path && 1 + met);

export const MODES = 2 * (UNLIMITED + 1);
export const HEADS = 2 * MODES;

// Where each table of rows starts.
const CARD = 13 * 28 * 18;
const MOVER = CARD + 13 * 16 * 13;
const BASE = MOVER + 4 * 8 * 18 * 2 * 4;
const ORDER = BASE + 13 * 3 * 7;
const THREE = ORDER + 3 * STOCK_SIZE * 13;
const HIDDEN = THREE + 4 * 6 * 6 * 6;
const SIZE = HIDDEN + MODES * 22;
const TO_COME = SIZE + MODES * (STOCK_SIZE + 1);
const CHOICES = TO_COME + MODES * (STOCK_SIZE + 1);
const COLUMNS = CHOICES + 4 * 4 * 8;
const ENDING = COLUMNS + 5 * 4 * 7;
const OUTS = ENDING + (TURNS_STOCK + 1) * 22;
const SHIFT = OUTS + 22 * 3 * 10;
export const ROWS = SHIFT + 4 * 3 * 4 * 4 * 5;

/** What `describe` last wrote. */
export const sketch = { count: 0, head: 0, rows: new Uint16Array(188) };

const status = new Uint8Array(64);
const paths = new Uint8Array(64);
const parentsOf = new Uint8Array(32);
const order = new Uint8Array(STOCK_SIZE);
const eases = new Uint8Array(STOCK_SIZE + 2);
const [loose, bases, covering, dues, fit, playable, ready, placeable, wanted, wantedNext] =
  Array.from({ length: 10 }, () => [0, 0]);

/** @type {(draw: number, redeals: number) => number} */
export const modeOf = (draw, redeals) => (draw > 1 ? UNLIMITED + 1 : 0) + redeals;

/** @type {(spot: number) => number} */
const rankAt = (spot) => (spot >> 1) & 15;

/** @param {number} row */
function note(row) {
  sketch.rows[sketch.count++] = row;
}

/** @type {(scene: Scene, node: Node, size: number) => void} */
function markStock(scene, { place, redeals, ending }, size) {
  const single = scene.draw === 1;
  let shifts = 0;
  ready[0] = ready[1] = 0;
  for (let nth = 1; nth <= size; nth++) {
    const spot = order[nth - 1];
    const last = nth === size && !scene.unturned;
    const ahead = nth >= place && ending !== TURNS_STOCK;
    const now = ahead && (single || (nth - place) % 3 === 0 || last);
    const again = redeals > 0 && (single || nth % 3 === 0 || last);
    if (now || again) {
      if (redeals < UNLIMITED) status[spot] = now ? AHEAD : NEXT_PASS;
      else if (single) status[spot] = FREE;
      else status[spot] = again ? EVERY_PASS : THIS_PASS;
      shifts += has(playable, spot);
      include(ready, spot);
    } else if (!redeals) status[spot] = PASSED;
    else if (nth % 3 === 1) status[spot] = COVERED + (shifts ? 3 : 1);
    else status[spot] = COVERED + (shifts > 1 || (nth < size && has(playable, order[nth])) ? 2 : 0);
  }
}

/** @param {number} half */
function findPlaceable(half) {
  for (let cards = fit[half], before = -1; cards !== before; ) {
    before = placeable[half] = cards;
    cards |= ((cards & ready[half]) | twins(cards & ready[half])) >> 2;
  }
}

/** @param {number} forKings */
function noteCards(forKings) {
  for (let half = 0; half < 2; half++) {
    for (let rank = 12, parents = forKings; rank >= 0; rank--) {
      const spot = 32 * half + 2 * rank;
      const both = status[spot] * STATUSES + status[spot + 1];
      parentsOf[spot >> 1] = parents;
      note((rank * 28 + CHILDREN[both]) * 18 + parents);
      parents = PARENTS[both];
    }
    for (let lowest = dues[half]; lowest; lowest &= lowest - 1) {
      for (let spot = first(lowest, half), path = 0; rankAt(spot) < 13; spot = (spot ^ 32) + 2) {
        const own = status[spot];
        paths[spot] = path;
        if (own !== LOOSE) note(CARD + (rankAt(spot) * 16 + own - FACE_DOWN) * 13 + path);
        path = NEXT_PATH[path * STATUSES + own];
      }
    }
  }
}

/** @type {(scene: Scene, node: Node, half: number) => void} */
function noteMovers(scene, node, half) {
  for (let rest = node.unmoved[half]; rest; rest &= rest - 1) {
    const spot = first(rest, half);
    const mover = DISTANCE[paths[spot]] * 8 + AS_MOVER[status[spot]];
    const soon = has(placeable, spot);
    note(MOVER + ((mover * 18 + parentsOf[spot >> 1]) * 2 + soon) * 4 + AS_TWIN[status[spot ^ 1]]);
    if (!has(bases, spot)) continue;
    note(BASE + (rankAt(spot) * 3 + has(fit, spot) + soon) * 7 + scene.depth[spot]);
  }
}

/** @param {number} spot */
function easeOf(spot) {
  const distance = DISTANCE[paths[spot]];
  if (!distance) return 0;
  if (has(fit, spot)) return 1;
  return distance === 1 || has(placeable, spot) ? 2 : PROSPECT[parentsOf[spot >> 1]];
}

/** @type {(scene: Scene, node: Node, size: number) => void} */
function noteOrder(scene, node, size) {
  const limited = node.redeals < UNLIMITED;
  const way = limited ? 1 + Number(scene.draw === 1) : 0;
  const next = limited ? node.place : 0;
  for (let at = 0; at < size; at++) {
    const nth = at >= next ? at - next : at - next + size + scene.unturned;
    note(ORDER + (way * STOCK_SIZE + nth) * 13 + rankAt(order[at]));
    eases[at] = easeOf(order[at]);
  }
  if (scene.draw === 1) return;
  eases[size] = eases[size + 1] = NO_CARD;
  for (let at = node.redeals ? 0 : node.place, nth = 0; at < size; at += 3, nth++) {
    note(THREE + ((Math.min(nth, 3) * 6 + eases[at]) * 6 + eases[at + 1]) * 6 + eases[at + 2]);
  }
}

/** Playing a stock card shifts every three after it. @param {number} size */
function noteShifts(size) {
  for (let at = 0, now = 0, soon = 0; at < size; at++) {
    const spot = order[at];
    const ease = eases[at];
    const use = has(wanted, spot) ? 3 : has(wantedNext, spot) ? 2 : Number(rankAt(spot) < 3);
    const place = at === size - 1 ? 2 : at % 3;
    note(SHIFT + (((use * 3 + place) * 4 + Math.min(now, 3)) * 4 + Math.min(soon, 3)) * 5 + ease);
    if (ease < 2 && has(ready, spot)) now++;
    else if (ease < 3) soon++;
  }
}

/** The cards that would take one of these. @param {number} cards */
const placesFor = (cards) => (cards | twins(cards)) << 2;

/** @type {(scene: Scene, nth: number, cards: number[]) => void} */
function noteOuts({ hidden, unseen }, nth, cards) {
  note(OUTS + (hidden * 3 + nth) * 10 + Math.min(countShared(unseen, cards), 9));
}

/** @type {(scene: Scene, node: Node, half: number) => void} */
function markColumns(scene, node, half) {
  loose[half] = looseCards(scene, node, half);
  bases[half] = scene.bases[half] & node.unmoved[half];
  covering[half] = bases[half] & ~scene.bottoms[half];
  wanted[half] = placesFor(covering[half]);
  wantedNext[half] = placesFor(wanted[half] & node.unmoved[half] & scene.stock[half]);
  dues[half] = due(node.home[half], node.home[half ^ 1]);
  const unseen = scene.unturned ? UNSEEN : FACE_DOWN;
  for (let spot = 32 * half; spot < 32 * half + 26; spot++) {
    status[spot] = ((loose[half] >> spot) & 1) + ((scene.unseen[half] >> spot) & 1) * unseen;
  }
  for (let rest = bases[half]; rest; rest &= rest - 1) {
    status[first(rest, half)] = BY_DEPTH[scene.depth[first(rest, half)]];
  }
}

/** @type {(scene: Scene, node: Node) => void} */
export function describe(scene, node) {
  markColumns(scene, node, 0);
  markColumns(scene, node, 1);
  const turningOver = Number(node.ending > GOES_ON && node.ending < TURNS_STOCK);
  const kings = countBoth(loose[0] & KINGS, loose[1] & KINGS);
  const empty = COLUMN_COUNT - count(bases) - kings - turningOver;
  for (let half = 0; half < 2; half++) {
    fit[half] = (uncovered(bases[half] | loose[half], loose[half]) >> 2) | (empty ? KINGS : 0);
    playable[half] = fit[half] | dues[half];
  }
  const size = listStock(scene, node, order);
  markStock(scene, node, size);

  sketch.count = 0;
  noteOuts(scene, 0, playable);
  noteCards(KINGS_PARENTS + (empty ? 2 : Math.min(countShared(bases, scene.bottoms), 1)));
  for (let half = 0; half < 2; half++) {
    findPlaceable(half);
    noteMovers(scene, node, half);
    playable[half] |= placeable[half];
  }
  if (scene.draw > 1 || node.redeals < UNLIMITED) noteOrder(scene, node, size);
  if (scene.draw > 1) noteShifts(size);
  noteOuts(scene, 1, playable);
  noteOuts(scene, 2, wanted);

  const mode = modeOf(scene.draw, node.redeals);
  const toCome = scene.unturned + (node.redeals < UNLIMITED ? size - node.place : 0);
  const turnable = Math.min(countShared(covering, playable), 3);
  const choices = turnable * 4 + Math.min(countShared(ready, dues), 3);
  note(CHOICES + choices * 8 + Math.min(countShared(ready, placeable), 7));
  note(HIDDEN + mode * 22 + scene.hidden);
  note(SIZE + mode * (STOCK_SIZE + 1) + size + scene.unturned);
  note(TO_COME + mode * (STOCK_SIZE + 1) + toCome);
  note(COLUMNS + (kings * 4 + Math.min(empty, 3)) * 7 + Math.min(count(covering) + turningOver, 6));
  note(ENDING + node.ending * 22 + scene.hidden);
  sketch.head = 2 * mode + Number(scene.unturned > 0);
}
