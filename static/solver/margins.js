/** How to read the chance of winning, from 0 to 1, that the coach thinks a move gives away. */

/** Below this, a move is as good as any on what can be seen. From here up, the coach dislikes it. */
export const DISLIKED = 0.03;
/** From here up, a move is played out to see whether it was a mistake. */
export const SUSPECT = 0.08;
