import { CENTRE } from '../tactics/lanes.ts';
import { type Deployed, deploy } from './deployment.ts';
import type { Key } from './dice.ts';
import { BEFORE_KICK_OFF, type MatchEvent, type MatchTime } from './events.ts';
import { Matchup } from './matchup.ts';
import type { PlayModel } from './models/play-model.ts';
import type { StoredNotice } from './notices.ts';
import type { Selection } from './selection.ts';
import type { Control, Setup } from './setup.ts';
import { FRACTION, type Sheet } from './sheet.ts';
import { type Pair, SIDES, type Side, type SideIndex } from './sides.ts';
import type { Tables } from './tables.ts';
import type { Tally } from './tally.ts';
import type { Tuning } from './tuning.ts';
import { ENGINE_VERSION } from './version.ts';

// The engine's state is data with no methods. It is made by constructors because V8 then knows the class of each
// field. With object literals it checks every step of `team.selection.withBall.layout`.

/** One side's part of the state that is stored as it stands. */
export class TeamProgress {
  control: Control;
  /** The mentality that the manager last chose, and whether a standing order has moved a lever. The AI manager respects both. */
  usualMentality: number;
  leversOrdered: boolean;
  goals: number;
  /** Shoot-out kicks scored. */
  converted: number;
  booked: number[];
  /** Form on the day, as a factor on all strengths. */
  form = FRACTION;
  /** The side's running so far, in minutes at an average intensity. */
  load = FRACTION;
  /** By player, from 0 to 1, as it stood at `settledLoad`. From there it falls in a straight line: see `fitnessOf`. */
  fitness: number[];
  settledLoad = FRACTION;
  /** The load when the matchups were last worked out. */
  matchupLoad = FRACTION;
  tally: Tally;

  constructor(from: TeamProgress) {
    this.control = from.control;
    this.usualMentality = from.usualMentality;
    this.leversOrdered = from.leversOrdered;
    this.goals = from.goals;
    this.converted = from.converted;
    this.booked = from.booked;
    this.form = from.form;
    this.load = from.load;
    this.fitness = from.fitness;
    this.settledLoad = from.settledLoad;
    this.matchupLoad = from.matchupLoad;
    this.tally = from.tally;
  }
}

export class Team extends TeamProgress {
  index: SideIndex;
  side: Side;
  selection: Selection;
  /** What viewers still believe until `departedAt`, the moment of the last injury or sending-off. */
  beforeDeparture: Selection;
  departedAt = BEFORE_KICK_OFF;
  /** Worked out from the above whenever it changes. */
  sheet: Sheet;
  deployed: Deployed;
  /** Of this side's attacks against the other. */
  matchup: Matchup;

  constructor(index: SideIndex, progress: TeamProgress, selection: Selection, sheet: Sheet, model: PlayModel) {
    super(progress);
    this.index = index;
    this.side = SIDES[index];
    this.selection = selection;
    this.beforeDeparture = selection;
    this.sheet = sheet;
    this.deployed = deploy(selection, model.hasLevers);
    this.matchup = new Matchup(sheet);
  }
}

/** How the next sequence starts. In the open, the ball is contested. */
export type Restart = 'open' | 'keep' | 'goal-kick' | 'counter' | 'corner' | 'free-kick' | 'penalty';

export class MatchProgress implements MatchTime {
  /** Of the engine that plays it, from kick-off to the end. */
  engineVersion: number = ENGINE_VERSION;
  /** The next tick to be played. */
  tick = 0;
  /** The clock, in the last minute played. */
  period = 1;
  minute = 0;
  added = 0;
  /** What follows the last tick played. */
  phase: 'play' | 'break' | 'shootout' | 'over' = 'play';
  /** Minutes lost in this period so far, and those announced to make up for them. */
  lostMinutes = FRACTION;
  announced = 0;
  restart: Restart = 'keep';
  restartSide: SideIndex = 0;
  restartLane: number = CENTRE;
  /** The last tick with a goal or a departure in it. The kick-off counts as one, just before tick 0. */
  stirredAt = BEFORE_KICK_OFF;
  /** When the matchups were last worked out, and whether something that they rest on has changed since. */
  refreshedAt = 0;
  stale = true;
  /** Each side's shoot-out order, and how many kicks the two have taken. */
  kickers: Pair<number[]> = [[], []];
  kicks = 0;
  events: MatchEvent[] = [];
  sequences: number[] = [];
  fitness: number[] = [];
  notices: StoredNotice[] = [];
}

/** Stepped in place. `saveMatch` gives its plain form. */
export class Match extends MatchProgress {
  setup: Setup;
  tuning: Tuning;
  tables: Tables;
  model: PlayModel;
  key: Key;
  teams: Pair<Team>;
  /** Within the minute being played. */
  second = 0;
  /** How many events there were before that minute. */
  earlierEvents = 0;

  constructor(setup: Setup, tables: Tables, model: PlayModel, key: Key, teams: Pair<Team>) {
    super();
    this.lostMinutes = 0;
    this.setup = setup;
    this.tuning = tables.tuning;
    this.tables = tables;
    this.model = model;
    this.key = key;
    this.teams = teams;
  }
}

export function opponentOf(match: Match, team: Team): Team {
  return match.teams[1 - team.index];
}

export function idOf(team: Team, player: number): string {
  return team.selection.squad.ids[player];
}

/** On aggregate, in a second leg. */
export function leadOf(match: Match, team: Team): number {
  const { firstLeg } = match.setup;
  const carried = firstLeg ? firstLeg[team.index] - firstLeg[1 - team.index] : 0;
  return team.goals - opponentOf(match, team).goals + carried;
}

export function isAtHome(match: Match, team: Team): boolean {
  return team.index === 0 && !match.setup.neutral;
}
