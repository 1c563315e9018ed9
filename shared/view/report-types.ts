import type { Award, Lineup, MatchTime } from '../engine/events.ts';
import type { Pair, Side } from '../engine/sides.ts';
import type { ListedPlayer, ListedTeam, MatchRecord } from './record.ts';

export type Whereabouts = 'bench' | 'playing' | 'replaced' | 'injured' | 'sent-off';

export interface PlayerFigures {
  minutes: number;
  goals: number;
  ownGoals: number;
  assists: number;
  shots: number;
  xg: number;
  /** Passes that led to a shot. */
  chancesMade: number;
  touches: number;
  ballsWon: number;
  saves: number;
  fouls: number;
  /** A second yellow counts as a red, here and for the team. */
  yellows: number;
}

export interface ReportedPlayer extends ListedPlayer, PlayerFigures {
  /** False for everyone before kick-off, when line-ups are private. */
  starter: boolean;
  whereabouts: Whereabouts;
  fitness: number;
  /** From 1 to 10 in tenths; null for a player who has not been on. */
  rating: number | null;
}

export interface TeamStatistics {
  /** Percent. The two sides add up to 100. */
  possession: number;
  shots: number;
  onTarget: number;
  xg: number;
  corners: number;
  fouls: number;
  offsides: number;
  yellows: number;
  reds: number;
  saves: number;
  substitutions: number;
  /** Attacks that reached midfield in the side's left, centre and right lanes, */
  laneAttempts: number[];
  /** and those that got through to the final third. */
  laneEntries: number[];
}

export interface ReportedTeam extends ListedTeam {
  players: ReportedPlayer[];
  /** Null before kick-off. */
  shapes: { withBall: Lineup; withoutBall: Lineup } | null;
  statistics: TeamStatistics;
}

export type Phase = 'before' | 'play' | 'break' | 'shootout' | 'over';

export interface Clock extends MatchTime {
  tick: number;
  second: number;
}

/** The chances of a home win, a draw and an away win. In a tie that needs a winner, a draw means a shoot-out. */
export type Chances = [home: number, draw: number, away: number];

export interface Report extends MatchRecord {
  phase: Phase;
  clock: Clock;
  /** With extra time, without the shoot-out. */
  score: Pair<number>;
  shootout: Pair<number> | null;
  /** Null for a draw, and until the end. */
  winner: Side | null;
  awarded: Award | null;
  teams: Pair<ReportedTeam>;
  /** As it stood after the last whole minute shown. */
  winProbability: Chances;
}
