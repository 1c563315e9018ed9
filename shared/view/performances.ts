import type { MatchEvent, ShotEvent } from '../engine/events.ts';
import { SHOOTOUT_PERIOD } from '../engine/periods.ts';
import { bothSides, indexOfSide, type Pair, type Side } from '../engine/sides.ts';
import { LOST, packWho, percentOfPacked, SIDES_AND_PLAYERS, stageOfPacked, whoOfPacked } from '../engine/touches.ts';
import { lineOf, type Player } from '../squad/player.ts';
import type { Line } from '../squad/positions.ts';
import { IN_GOAL } from '../tactics/formations.ts';
import { clockAt } from './clock.ts';
import { matchRating } from './ratings.ts';
import type { Play } from './record.ts';
import type { PlayerFigures, ReportedPlayer, Whereabouts } from './report-types.ts';
import { scoringSide } from './score.ts';

export type Squads = Pair<{ players: readonly Pick<Player, 'id' | 'name' | 'positions'>[] }>;

/** What a player who has been on the pitch has done there. */
export interface Performance
  extends PlayerFigures,
    Pick<ReportedPlayer, 'id' | 'name' | 'line' | 'starter' | 'whereabouts'> {
  /** The tick at which he came on, and his side's goals for and against while he was on. */
  from: number;
  scored: number;
  conceded: number;
  /** Percent. Null in his first minutes, before it has been shown. */
  fitness: number | null;
  rating: number;
}

/** What the figures need of a team's players, each list in the team's order. */
interface Roster {
  places: Map<string, number>;
  names: string[];
  lines: Line[];
}

/** A league's club plays many matches with one list of players. */
const rosters = new WeakMap<Squads[0]['players'], Roster>();

function rosterOf(players: Squads[0]['players']): Roster {
  let roster = rosters.get(players);
  if (!roster) {
    roster = { places: new Map(), names: [], lines: [] };
    for (const player of players) {
      roster.places.set(player.id, roster.names.length);
      roster.names.push(player.name);
      roster.lines.push(lineOf(player));
    }
    rosters.set(players, roster);
  }
  return roster;
}

/** One side, while the events are being folded into it. */
class SideFigures {
  readonly played: Performance[] = [];
  /** The same, by place in the team's list, which is how touches name them. */
  readonly byPlace: (Performance | null)[];
  keeper: Performance | null = null;

  constructor(private readonly roster: Roster) {
    this.byPlace = new Array(roster.names.length).fill(null);
  }

  of(id: string): Performance {
    const performance = this.byPlace[this.roster.places.get(id) ?? -1];
    if (!performance) throw new Error(`An event names "${id}", who has not come on.`);
    return performance;
  }

  comeOn(id: string, from: number, starter: boolean): Performance {
    const { places, names, lines } = this.roster;
    const place = places.get(id);
    if (place === undefined) throw new Error(`An event names "${id}", who is not in the team.`);
    // biome-ignore format: a row for each kind of fact
    const performance: Performance = {
      id, name: names[place], line: lines[place], starter, whereabouts: 'playing', from, scored: 0, conceded: 0, fitness: null, rating: 0,
      minutes: 0, goals: 0, ownGoals: 0, assists: 0, shots: 0, xg: 0, chancesMade: 0, touches: 0, ballsWon: 0, saves: 0, fouls: 0, yellows: 0,
    };
    this.played.push(performance);
    this.byPlace[place] = performance;
    return performance;
  }
}

function goOff(player: Performance, whereabouts: Whereabouts, tick: number): void {
  if (player.whereabouts === 'playing') player.minutes = tick - player.from;
  player.whereabouts = whereabouts;
}

function addShot(side: SideFigures, other: SideFigures, { player: id, xg, outcome, assist }: ShotEvent): void {
  const player = side.of(id);
  player.shots++;
  player.xg += xg;
  if (outcome === 'goal') player.goals++;
  if (outcome === 'saved' && other.keeper) other.keeper.saves++;
  if (assist === undefined) return;
  const passer = side.of(assist);
  passer.chancesMade++;
  if (outcome === 'goal') passer.assists++;
}

function addGoal(scorers: SideFigures, other: SideFigures): void {
  for (const player of scorers.played) if (player.whereabouts === 'playing') player.scored++;
  for (const player of other.played) if (player.whereabouts === 'playing') player.conceded++;
}

function addEvent(side: SideFigures, other: SideFigures, event: MatchEvent): void {
  switch (event.type) {
    case 'shape':
      if (!side.keeper) for (const id of event.withBall.players) side.comeOn(id, event.tick, true);
      side.keeper = side.of(event.withBall.players[IN_GOAL]);
      break;
    case 'substitution': {
      const [off, on] = [side.of(event.player), side.comeOn(event.on, event.tick, false)];
      goOff(off, 'replaced', event.tick);
      if (side.keeper === off) side.keeper = on;
      break;
    }
    case 'shot':
      addShot(side, other, event);
      if (scoringSide(event)) addGoal(side, other);
      break;
    case 'own-goal':
      side.of(event.player).ownGoals++;
      addGoal(other, side);
      break;
    case 'card':
      if (event.card === 'yellow') side.of(event.player).yellows++;
      else goOff(side.of(event.player), 'sent-off', event.tick + 1);
      break;
    case 'injury':
      goOff(side.of(event.player), 'injured', event.tick + 1);
      break;
    case 'foul':
      side.of(event.player).fouls++;
      break;
  }
}

/** Both by the low bits of a packed touch or mark, which are its side and player. They are reused for every match. */
const touchCounts = new Int16Array(2 * SIDES_AND_PLAYERS);
const lastFitness = new Int16Array(SIDES_AND_PLAYERS);

/** Counted without a branch, since a match has a thousand of these in no order that a processor could predict. */
function addTouchesAndFitness(sides: Pair<SideFigures>, { sequences, fitness }: Play): void {
  touchCounts.fill(0);
  lastFitness.fill(-1);
  for (let at = 0; at < sequences.length; at++) {
    touchCounts[2 * whoOfPacked(sequences[at]) + +(stageOfPacked(sequences[at]) === LOST)]++;
  }
  for (let at = 0; at < fitness.length; at++) lastFitness[whoOfPacked(fitness[at])] = percentOfPacked(fitness[at]);
  for (let side = 0; side < 2; side++) {
    const { byPlace } = sides[side];
    for (let place = 0; place < byPlace.length; place++) {
      const player = byPlace[place];
      if (!player) continue;
      const own = packWho(side, place);
      player.touches = touchCounts[2 * own];
      // A lost ball is recorded under the side that lost it.
      player.ballsWon = touchCounts[2 * packWho(1 - side, place) + 1];
      if (lastFitness[own] >= 0) player.fitness = lastFitness[own];
    }
  }
}

/** A shoot-out adds nothing to anybody's minutes. */
function ticksPlayed(play: Play): number {
  const { events } = play;
  let ticks = clockAt(play).tick + 1;
  for (let at = events.length - 1; events[at]?.period === SHOOTOUT_PERIOD; at--)
    ticks = Math.min(ticks, events[at].tick);
  return ticks;
}

export function thousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Each side's players so far, in the order in which they came on. */
export function performancesOf(play: Play, squads: Squads): Pair<Performance[]> {
  const sides = bothSides((side) => new SideFigures(rosterOf(squads[side].players)));
  for (const event of play.events) {
    const { side } = event as { side?: Side };
    if (side) addEvent(sides[indexOfSide(side)], sides[1 - indexOfSide(side)], event);
  }
  const ticks = ticksPlayed(play);
  addTouchesAndFitness(sides, play);
  return bothSides((side) => {
    for (const player of sides[side].played) {
      if (player.whereabouts === 'playing') player.minutes = ticks - player.from;
      player.xg = thousandths(player.xg);
      player.rating = matchRating(player);
    }
    return sides[side].played;
  });
}
