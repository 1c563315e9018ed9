import type { Attendance } from './attendance.ts';
import type { Fixture } from './fixture.ts';
import type { JournalLine, Result, Stage } from './stage.ts';
import type { Standing } from './standing.ts';

/** A match as its owner holds it. */
export interface Situation {
  fixture: Fixture;
  standing: Standing;
  stage: Stage;
  attendance: Attendance;
}

export interface SavedPlay {
  shown: number;
  /** The engine's `Checkpoint`, as JSON. */
  state: string;
}

/** One write: all of it is stored in one transaction, and only then takes effect. */
export interface Amendment {
  standing: Standing;
  lines?: JournalLine[];
  fixture?: Fixture;
  checkpoint?: SavedPlay;
  /** Settles the match. */
  result?: Result;
  /** Leaves the match to the next owner. */
  release?: boolean;
}
