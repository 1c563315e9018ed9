import { TICK_SECONDS } from './events.ts';
import { PLAYING } from './selection.ts';
import type { Match, Team } from './state.ts';
import { packFitness } from './touches.ts';

const LEAST_FITNESS = 0.05;
const MARK_EVERY_TICKS = 5;

/** From 0 to 1. In closed form, so that a minute costs nothing for each player. */
export function fitnessOf(team: Team, player: number): number {
  const settled = team.fitness[player];
  if (team.selection.status[player] !== PLAYING) return settled;
  return Math.min(1, Math.max(LEAST_FITNESS, settled - team.sheet.drain[player] * (team.load - team.settledLoad)));
}

/** Must come before any change to who plays or where, since that changes the rates. */
export function settleFitness(team: Team): void {
  for (const player of team.selection.withBall.players) team.fitness[player] = fitnessOf(team, player);
  team.settledLoad = team.load;
}

/** The share of the sheet's strengths that is left. */
export function freshness(team: Team): number {
  return Math.max(0.2, 1 - team.sheet.fade * (team.load - team.settledLoad));
}

/** Makes everyone's fitness public, every few minutes. */
export function markFitness(match: Match): void {
  if (match.tick % MARK_EVERY_TICKS !== MARK_EVERY_TICKS - 1) return;
  const moment = match.tick * TICK_SECONDS + match.second;
  for (const team of match.teams) {
    for (const player of team.selection.withBall.players) {
      match.fitness.push(packFitness(moment, (fitnessOf(team, player) * 100 + 0.5) | 0, team.index, player));
    }
  }
}
