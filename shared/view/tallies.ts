import { bothSides, type Pair } from '../engine/sides.ts';
import { countBuild, emptyTally, type Tally } from '../engine/tally.ts';
import {
  ADVANCED,
  BUILT,
  laneOfPacked,
  mannerOfPacked,
  momentOfPacked,
  sideOfPacked,
  stageOfPacked,
  WON,
} from '../engine/touches.ts';

/** Each side's attacks from a moment on, counted as the engine counts them for the AI manager. */
export function talliesOf(sequences: readonly number[], fromMoment = 0): Pair<Tally> {
  const tallies = bothSides(emptyTally);
  for (const packed of sequences) {
    if (momentOfPacked(packed) < fromMoment) continue;
    const tally = tallies[sideOfPacked(packed)];
    const stage = stageOfPacked(packed);
    if (stage === WON) countBuild(tally, mannerOfPacked(packed));
    else if (stage === BUILT) tally.attempts[laneOfPacked(packed)]++;
    else if (stage === ADVANCED) tally.entries[laneOfPacked(packed)]++;
  }
  return tallies;
}
