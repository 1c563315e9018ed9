import type { MatchEvent, ShotEvent } from '../engine/events.ts';
import { SHOOTOUT_PERIOD } from '../engine/periods.ts';
import { bothSides, indexOfSide, type Pair } from '../engine/sides.ts';
import { LOST, percentOfPacked, playerOfPacked, sideOfPacked, stageOfPacked } from '../engine/touches.ts';
import { lineOf, type Player } from '../squad/player.ts';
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

/** One side, while the events are being folded into it. */
class SideFigures {
  readonly played: Performance[] = [];
  /** The same, by place in the team's list, which is how touches name them. */
  readonly byPlace: (Performance | null)[];
  keeper: Performance | null = null;
  private readonly ids: string[];

  constructor(private readonly players: Squads[0]['players']) {
    this.ids = players.map(({ id }) => id);
    this.byPlace = players.map(() => null);
  }

  of(id: string): Performance {
    for (const performance of this.played) if (performance.id === id) return performance;
    throw new Error(`An event names "${id}", who has not come on.`);
  }

  comeOn(id: string, from: number, starter: boolean): Performance {
    const place = this.ids.indexOf(id);
    if (place < 0) throw new Error(`An event names "${id}", who is not in the team.`);
    const player = this.players[place];
    // biome-ignore format: a row for each kind of fact
    const performance: Performance = {
      id, name: player.name, line: lineOf(player), starter, whereabouts: 'playing', from, scored: 0, conceded: 0, fitness: null, rating: 0,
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

function addTouches(sides: Pair<SideFigures>, sequences: readonly number[]): void {
  for (let at = 0; at < sequences.length; at++) {
    const packed = sequences[at];
    const isLost = stageOfPacked(packed) === LOST;
    const player = sides[isLost ? 1 - sideOfPacked(packed) : sideOfPacked(packed)].byPlace[playerOfPacked(packed)];
    if (player && isLost) player.ballsWon++;
    else if (player) player.touches++;
  }
}

function addFitness(sides: Pair<SideFigures>, marks: readonly number[]): void {
  for (let at = 0; at < marks.length; at++) {
    const player = sides[sideOfPacked(marks[at])].byPlace[playerOfPacked(marks[at])];
    if (player) player.fitness = percentOfPacked(marks[at]);
  }
}

export function thousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Each side's players so far, in the order in which they came on. */
export function performancesOf(play: Play, squads: Squads): Pair<Performance[]> {
  const sides = bothSides((side) => new SideFigures(squads[side].players));
  let ticks = clockAt(play).tick + 1;
  for (const event of play.events) {
    if (event.period === SHOOTOUT_PERIOD) ticks = Math.min(ticks, event.tick);
    if (!('side' in event)) continue;
    const side = indexOfSide(event.side);
    addEvent(sides[side], sides[1 - side], event);
  }
  addTouches(sides, play.sequences);
  addFitness(sides, play.fitness);
  return bothSides((side) => {
    for (const player of sides[side].played) {
      if (player.whereabouts === 'playing') player.minutes = ticks - player.from;
      player.xg = thousandths(player.xg);
      player.rating = matchRating(player);
    }
    return sides[side].played;
  });
}
