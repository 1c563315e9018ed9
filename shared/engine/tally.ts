import { COUNTER, HIGH_LINE, LONG, PRESSED } from './touches.ts';

/** What anyone watching can count of one side's attacks. The AI manager and the assistant read the game from it. */
export interface Tally {
  /** Sequences built from the back, and how many of those were played long, met a press, or met a high line. */
  builds: number;
  long: number;
  pressed: number;
  highLine: number;
  /** By the attacking side's lanes: those that reached midfield, and the final third. */
  attempts: number[];
  entries: number[];
}

export function emptyTally(): Tally {
  return { builds: 0, long: 0, pressed: 0, highLine: 0, attempts: [0, 0, 0], entries: [0, 0, 0] };
}

/** At the start of a sequence. A counter shows nothing of how a side builds. */
export function countBuild(tally: Tally, manner: number): void {
  if (manner & COUNTER) return;
  tally.builds++;
  tally.long += +((manner & LONG) !== 0);
  tally.pressed += +((manner & PRESSED) !== 0);
  tally.highLine += +((manner & HIGH_LINE) !== 0);
}
