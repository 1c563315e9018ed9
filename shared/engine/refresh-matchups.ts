import { clamp, power } from './contest.ts';
import { freshness } from './fatigue.ts';
import { applyLevers } from './instructions.ts';
import { LEVEL } from './matchup.ts';
import { leadOf, type Match, type Team } from './state.ts';

function readScore(match: Match, team: Team): void {
  const lead = leadOf(match, team);
  team.matchup.standing = LEVEL + clamp(lead, -2, 2);
  team.matchup.edge = team.form * freshness(team) * power(match.tuning.strength.coasting, clamp(lead - 2, 0, 8));
}

function meetShapes({ tables }: Match, { matchup, deployed }: Team, defence: Team): void {
  if (matchup.attackers === deployed && matchup.defenders === defence.deployed) return;
  matchup.attackers = deployed;
  matchup.defenders = defence.deployed;
  matchup.overloads = tables.countOverloads(deployed, defence.deployed);
}

export function workOutMatchups(match: Match): void {
  const home = match.teams[0];
  const away = match.teams[1];
  readScore(match, home);
  readScore(match, away);
  match.model.compare(match, home, away);
  match.model.compare(match, away, home);
  if (match.model.hasLevers) {
    meetShapes(match, home, away);
    meetShapes(match, away, home);
  }
  applyLevers(match, home, away);
  applyLevers(match, away, home);
}

const REFRESH_TICKS = 15;

/** Tiredness builds slowly and on both sides, so with nothing else changing, every few minutes is often enough. */
export function refreshMatchups(match: Match): void {
  if (!match.stale && match.tick - match.refreshedAt < REFRESH_TICKS) return;
  for (const team of match.teams) team.matchupLoad = team.load;
  match.stale = false;
  match.refreshedAt = match.tick;
  workOutMatchups(match);
}
