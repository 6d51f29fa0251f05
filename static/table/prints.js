/**
 * Each card as an image of its own. Drawn through <use>, a table is a thousand elements that the
 * browser revisits in every frame; as images it is fifty. <use> still draws the first table, since
 * these take a moment to make.
 */
import { DECK_SIZE, formatCard } from "../rules/cards.js";

/** @import { Board } from "./board.js" */
/** @typedef {{fronts: HTMLImageElement[], back: HTMLImageElement}} Prints */

const THEMED = /var\((--[\w-]+),\s*([^)]+)\)/g;

/**
 * One symbol as a whole drawing, with just the parts that it refers to.
 * @type {(sprite: Document, id: string) => string}
 */
function cutOut(sprite, id) {
  const symbol = /** @type {Element} */ (sprite.getElementById(id));
  const parts = new Set([symbol]);
  for (const part of parts) {
    for (const use of part.querySelectorAll("use")) {
      const target = sprite.getElementById(String(use.getAttribute("href")).slice(1));
      if (target && !symbol.contains(target)) parts.add(target);
    }
  }
  const defs = [...parts].slice(1).map((part) => part.outerHTML);
  const start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">';
  return `${start}<defs>${defs.join("")}</defs>${symbol.innerHTML}</svg>`;
}

/** @type {(drawing: string) => Promise<HTMLImageElement>} */
async function imageOf(drawing) {
  const image = Object.assign(new Image(), { alt: "", decoding: "sync" });
  image.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  return image;
}

/**
 * One image at a time, so that taps come between.
 * @type {(text: string) => Promise<Prints>}
 */
async function print(text) {
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
  const fronts = [];
  for (let card = 0; card < DECK_SIZE; card++) {
    fronts.push(await imageOf(cutOut(sprite, formatCard(card))));
  }
  return { fronts, back: await imageOf(cutOut(sprite, "back")) };
}

/** @param {Prints | null} prints */
function discard(prints) {
  for (const { src } of prints ? [...prints.fronts, prints.back] : []) URL.revokeObjectURL(src);
}

/**
 * Gives the board prints of its deck in the page's colours. Should that fail, <use> goes on drawing.
 * @param {Board} board
 * @returns {() => Promise<void>} Call it whenever the deck or the colours may have changed.
 */
export function keepPrinted(board) {
  let wanted = "";
  return async () => {
    const { deck } = board;
    const theme = JSON.stringify([deck, document.documentElement.dataset]);
    if (theme === wanted) return;
    wanted = theme;
    discard(board.usePrints(null));
    try {
      const sprite = await (await fetch(deck)).text();
      const colours = getComputedStyle(board.element);
      const text = sprite.replace(
        THEMED,
        (_, name, usual) => colours.getPropertyValue(name) || usual,
      );
      const prints = await print(text);
      discard(theme === wanted ? board.usePrints(prints) : prints);
    } catch {
      if (theme === wanted) wanted = "";
    }
  };
}
