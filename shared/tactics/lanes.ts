/** Always as seen by the side in question, facing the goal that it attacks: one side's left is the other's right. */
export const LANES = ['left', 'centre', 'right'] as const;
export type Lane = (typeof LANES)[number];

/** Places in `LANES`. */
export const LEFT = 0;
export const CENTRE = 1;
export const RIGHT = 2;

/** The same strip of grass, as the other side names it. */
export function facing(lane: number): number {
  return RIGHT - lane;
}
