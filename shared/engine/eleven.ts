import { deploy, standsAlike } from './deployment.ts';
import { TICK_SECONDS } from './events.ts';
import { settleFitness } from './fatigue.ts';
import { copySelection, INJURED, keeperOf, type Selection } from './selection.ts';
import type { Match, Team } from './state.ts';

/** The one way in which a team's selection changes, so that its fitness, sheet, stations and matchups keep up. */
export function setSelection(match: Match, team: Team, next: Selection): void {
  const before = team.selection;
  if (next.withBall !== before.withBall || next.withoutBall !== before.withoutBall || next.status !== before.status) {
    settleFitness(team);
    match.model.rate(team.sheet, next, team.fitness, match.tables);
  }
  if (!standsAlike(team.deployed, before, next)) team.deployed = deploy(next, match.model.hasLevers);
  team.selection = next;
  match.stale = true;
}

/** A player leaves the pitch injured or sent off. His slot stays empty until something is done about it. */
export function depart(match: Match, team: Team, player: number, status: number): void {
  const next = copySelection(team.selection);
  const statuses = next.status.slice();
  statuses[player] = status;
  next.status = statuses;
  if (status === INJURED || player === keeperOf(next)) next.undecided = player;
  team.beforeDeparture = team.selection;
  team.departedAt = match.tick * TICK_SECONDS + match.second;
  match.stirredAt = match.tick;
  setSelection(match, team, next);
}
