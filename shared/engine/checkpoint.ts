import type { Plan } from '../protocol/tactics.ts';
import { startMatch, teamOf } from './match.ts';
import { workOutMatchups } from './refresh-matchups.ts';
import { planOf, type Selection, selectionOf } from './selection.ts';
import type { Setup, TeamSetup } from './setup.ts';
import { bothSides, type Pair } from './sides.ts';
import type { Match, MatchProgress, Team, TeamProgress } from './state.ts';
import type { Tuning } from './tuning.ts';

interface SavedSelection
  extends Pick<Selection, 'status' | 'substitutions' | 'stoppages' | 'stoppageTick' | 'undecided'> {
  plan: Plan;
}

interface SavedTeam extends TeamProgress {
  selection: SavedSelection;
  beforeDeparture: SavedSelection;
  departedAt: number;
}

/** A match between two ticks, as plain JSON. Only the engine that saved it reads it. */
export interface Checkpoint extends Omit<MatchProgress, 'engineVersion'> {
  /** Absent if release 0.1 saved it. */
  engineVersion?: number;
  teams: Pair<SavedTeam>;
}

function saveSelection(selection: Selection): SavedSelection {
  const { status, substitutions, stoppages, stoppageTick, undecided } = selection;
  return { plan: planOf(selection), status, substitutions, stoppages, stoppageTick, undecided };
}

function saveTeam({ index, side, sheet, deployed, matchup, selection, beforeDeparture, ...progress }: Team): SavedTeam {
  return { selection: saveSelection(selection), beforeDeparture: saveSelection(beforeDeparture), ...progress };
}

export function saveMatch({
  setup,
  tuning,
  tables,
  model,
  key,
  second,
  earlierEvents,
  teams,
  ...progress
}: Match): Checkpoint {
  const checkpoint: Checkpoint = { teams: bothSides((index) => saveTeam(teams[index])), ...progress };
  return JSON.parse(JSON.stringify(checkpoint));
}

function restoreSelection(team: TeamSetup, { plan, ...counts }: SavedSelection): Selection {
  return Object.assign(selectionOf(team, plan), counts);
}

export function restoreMatch(setup: Setup, seed: string, tuning: Tuning, checkpoint: Checkpoint): Match {
  const { teams: saved, ...progress }: Checkpoint = JSON.parse(JSON.stringify(checkpoint));
  const teams = bothSides((index) => {
    const { selection, beforeDeparture, departedAt } = saved[index];
    const team = teamOf(setup, tuning, index, restoreSelection(setup.teams[index], selection), saved[index]);
    return Object.assign(team, { departedAt, beforeDeparture: restoreSelection(setup.teams[index], beforeDeparture) });
  });
  const match = Object.assign(startMatch(setup, seed, tuning), progress, { teams });
  workOutMatchups(match);
  return match;
}
