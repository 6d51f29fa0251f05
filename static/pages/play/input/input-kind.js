/** Whether words for the player should say "tap" or "click". */
export const usesFingers = () => matchMedia("(pointer: coarse)").matches;
