import { ADVANCED, BUILT, COUNTER, HIGH_LINE, LONG, PRESSED, WON } from './touches.ts';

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

export function countTouch(tally: Tally, stage: number, lane: number, manner: number): void {
  if (stage === BUILT) tally.attempts[lane]++;
  else if (stage === ADVANCED) tally.entries[lane]++;
  else if (stage === WON && (manner & COUNTER) === 0) {
    tally.builds++;
    tally.long += (manner & LONG) / LONG;
    tally.pressed += (manner & PRESSED) / PRESSED;
    tally.highLine += (manner & HIGH_LINE) / HIGH_LINE;
  }
}
