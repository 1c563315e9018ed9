import type { Attendance } from './attendance.ts';
import type { ClockState } from './clock-state.ts';
import type { Fixture } from './fixture.ts';
import type { JournalEntry, MatchPhase, Result } from './phase.ts';

/** A match as its owner holds it. */
export interface MatchState {
  fixture: Fixture;
  clock: ClockState;
  phase: MatchPhase;
  attendance: Attendance;
}

/** Why a friendly was deleted before kick-off. */
export interface CallOff {
  /** `search-ended`: a quick match's only manager stayed away. `paired`: they were moved to another quick match. */
  cause: 'called-off' | 'declined' | 'left' | 'search-ended' | 'paired';
  /** Who called it off, declined it, or left. */
  managerId: string | null;
  /** Whose challenge was declined. */
  challengerId?: string;
  at: number;
}

/** One write: all of it is stored in one transaction, and only then takes effect. */
export interface MatchWrite {
  clock: ClockState;
  entries?: JournalEntry[];
  fixture?: Fixture;
  /** Settles the match. */
  result?: Result;
  /** Deletes the match. */
  callOff?: CallOff;
  /** Leaves the match to the next owner. */
  release?: boolean;
}
