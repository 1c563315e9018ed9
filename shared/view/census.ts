import { CHANCE_KINDS, type ChanceKind, type MatchEvent, type ShotEvent } from '../engine/events.ts';
import type { Pair } from '../engine/sides.ts';

export interface KindCount {
  shots: number;
  xg: number;
  goals: number;
}

/** Running totals over many matches, in constant memory. */
export interface Census {
  matches: number;
  /** Home wins, draws and away wins, before any shoot-out. */
  results: [number, number, number];
  goals: Pair<number>;
  nilNil: number;
  extraTime: number;
  shootouts: number;
  saved: number;
  blocked: number;
  woodwork: number;
  kinds: Map<ChanceKind, KindCount>;
  corners: number;
  fouls: number;
  offsides: number;
  injuries: number;
  yellows: number;
  reds: number;
  substitutions: number;
}

export function emptyCensus(): Census {
  return {
    matches: 0,
    results: [0, 0, 0],
    goals: [0, 0],
    nilNil: 0,
    extraTime: 0,
    shootouts: 0,
    saved: 0,
    blocked: 0,
    woodwork: 0,
    kinds: new Map(CHANCE_KINDS.map((kind) => [kind, { shots: 0, xg: 0, goals: 0 }])),
    corners: 0,
    fouls: 0,
    offsides: 0,
    injuries: 0,
    yellows: 0,
    reds: 0,
    substitutions: 0,
  };
}

function countShot(census: Census, { kind, outcome, xg }: ShotEvent): void {
  const count = census.kinds.get(kind) as KindCount;
  count.shots++;
  count.xg += xg;
  if (outcome === 'goal') count.goals++;
  else if (outcome === 'saved') census.saved++;
  else if (outcome === 'blocked') census.blocked++;
  else if (outcome === 'woodwork') census.woodwork++;
}

export function countMatch(census: Census, events: readonly MatchEvent[], home: number, away: number): void {
  census.matches++;
  census.results[1 - Math.sign(home - away)]++;
  census.goals[0] += home;
  census.goals[1] += away;
  if (home + away === 0) census.nilNil++;
  for (const event of events) {
    const { type } = event;
    if (type === 'shot') countShot(census, event);
    else if (type === 'foul') census.fouls++;
    else if (type === 'corner') census.corners++;
    else if (type === 'substitution') census.substitutions++;
    else if (type === 'offside') census.offsides++;
    else if (type === 'injury') census.injuries++;
    else if (type === 'card') census[event.card === 'yellow' ? 'yellows' : 'reds']++;
    else if (type === 'period-start' && event.period === 3) census.extraTime++;
    else if (type === 'period-start' && event.period === 5) census.shootouts++;
  }
}

export function allShots({ kinds }: Census): KindCount {
  return [...kinds.values()].reduce((all, { shots, xg, goals }) => ({
    shots: all.shots + shots,
    xg: all.xg + xg,
    goals: all.goals + goals,
  }));
}
