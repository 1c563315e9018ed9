import { bothSides, type Pair } from '../engine/sides.ts';
import { countTouch, emptyTally, type Tally } from '../engine/tally.ts';
import { laneOfPacked, mannerOfPacked, momentOfPacked, sideOfPacked, stageOfPacked } from '../engine/touches.ts';

/** Each side's attacks from a moment on, counted as the engine counts them for the AI manager. */
export function talliesOf(sequences: readonly number[], fromMoment = 0): Pair<Tally> {
  const tallies = bothSides(emptyTally);
  for (const packed of sequences) {
    if (momentOfPacked(packed) >= fromMoment)
      countTouch(tallies[sideOfPacked(packed)], stageOfPacked(packed), laneOfPacked(packed), mannerOfPacked(packed));
  }
  return tallies;
}
