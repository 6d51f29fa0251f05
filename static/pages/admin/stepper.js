/** Steps through a pool entry's winning line, or a task's solution. */
import { meetsGoal } from "../../rules/goals.js";
import { RulesError, splitLog } from "../../rules/notation.js";
import { dealPosition, isWon } from "../../rules/position.js";
import { Replay } from "../../rules/replay.js";
import { parseRedeals } from "../../rules/variants.js";
import { Table } from "../../table/table.js";
import { describeMove } from "../../text/moves.js";

const PLAY_MS = 450;

/** @param {HTMLElement} root */
function addStepper(root) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (root.querySelector(selector));
  const scrubber = /** @type {HTMLInputElement} */ (part("input"));
  const playButton = part("[data-play]");
  const table = new Table(part(".stepper-table"), {});

  const settings = {
    draw: Number(root.dataset.draw),
    redeals: parseRedeals(`${root.dataset.redeals}`) ?? null,
  };
  const game = new Replay(dealPosition(Number(root.dataset.deal), settings));
  const goal = JSON.parse(root.dataset.goal ?? "null");
  const opening = splitLog(root.dataset.log ?? "");
  let fault = `The line ends here ${goal ? "short of the goal" : "without a win"}.`;
  try {
    for (const entry of [...opening, ...splitLog(root.dataset.line ?? "")]) game.play(entry);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    fault = `The line fails here: ${error.message}.`;
  }
  const [line, positions] = [game.line.slice(opening.length), game.positions.slice(opening.length)];

  let shown = 0;
  let timer = 0;

  /** @param {number} wanted How many of the line's moves have been played. */
  function show(wanted) {
    const step = Math.max(0, Math.min(wanted, line.length));
    const position = positions[step];
    const next = line[step];
    table.show(position, { animate: Math.abs(step - shown) === 1 });
    table.suggest(next ?? null);
    shown = step;
    scrubber.valueAsNumber = step;
    const met = goal && meetsGoal(position, goal) ? `Goal met in ${step} moves.` : fault;
    const ending = isWon(position) ? `Won in ${step} moves.` : met;
    part("[role=status]").textContent = next
      ? `Move ${step + 1} of ${line.length}: ${describeMove(position, next)}`
      : ending;
    if (!next) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = "Play";
  }

  function play() {
    if (shown === line.length) show(0);
    timer = setInterval(() => show(shown + 1), PLAY_MS);
    playButton.textContent = "Pause";
  }

  /** @param {number} step */
  function goTo(step) {
    pause();
    show(step);
  }

  for (const by of [-1, 1]) {
    part(`[data-step="${by}"]`).addEventListener("click", () => goTo(shown + by));
  }
  scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
  playButton.addEventListener("click", () => (timer ? pause() : play()));
  scrubber.max = String(line.length);
  show(0);
}

for (const root of document.querySelectorAll(".stepper"))
  addStepper(/** @type {HTMLElement} */ (root));
