/** Saved games with just the fields that statistics read. */
let made = 0;

export function game({ won = false, moves = 100, score = 500, log = "D", ...fields } = {}) {
  const { id = `game-${++made}`, draw = 1, redeals = null, ...meta } = fields;
  return {
    id,
    deal: 7,
    draw,
    redeals,
    log,
    result: { won, moves, score },
    meta: { ms: 200_000, started_at: ++made, ...meta },
  };
}

export const win = (fields) => game({ won: true, ...fields });

export const dailyWin = (daily, fields) => win({ daily, started_on: daily, ...fields });
