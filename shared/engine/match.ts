import { MAX_SQUAD } from '../squad/player.ts';
import { bell, diceFor, keyOf } from './dice.ts';
import { BEFORE_KICK_OFF } from './events.ts';
import { MODEL_PLAY } from './models/models.ts';
import { type Selection, selectionOf } from './selection.ts';
import type { Setup, TeamSetup } from './setup.ts';
import { blankSheet, fractions, Sheet } from './sheet.ts';
import type { Pair, SideIndex } from './sides.ts';
import { Match, Team, type TeamProgress } from './state.ts';
import { tablesOf } from './tables.ts';
import { emptyTally } from './tally.ts';
import type { Tuning } from './tuning.ts';
import { ENGINE_VERSION } from './version.ts';

export type { Match };

const FULLY_FIT = fractions(MAX_SQUAD).fill(1);

function sheetOf({ model }: Setup, tuning: Tuning, selection: Selection, fitness: readonly number[]): Sheet {
  const sheet = blankSheet(selection.status.length);
  MODEL_PLAY[model].rate(sheet, selection, fitness, tablesOf(tuning));
  return sheet;
}

export function teamOf(
  setup: Setup,
  tuning: Tuning,
  index: SideIndex,
  selection: Selection,
  progress: TeamProgress,
  sheet: Sheet = sheetOf(setup, tuning, selection, progress.fitness),
): Team {
  return new Team(index, progress, selection, sheet, MODEL_PLAY[setup.model]);
}

interface Start {
  model: Setup['model'];
  tuning: Tuning;
  selection: Selection;
  fitness: number[];
  sheet: Sheet;
}

const starts = new WeakMap<TeamSetup, Start>();

/** How a side lines up. It is kept for its next match, so a team's setup must not change once the engine has it. */
function startOf(setup: Setup, tuning: Tuning, team: TeamSetup): Start {
  const known = starts.get(team);
  if (known?.model === setup.model && known.tuning === tuning) return known;
  const selection = selectionOf(team, team.plan);
  const fitness = FULLY_FIT.slice(0, team.players.length);
  const { ids } = selection.squad;
  if (team.fitness)
    for (let player = 0; player < ids.length; player++) fitness[player] = (team.fitness[ids[player]] ?? 100) / 100;
  const start = { model: setup.model, tuning, selection, fitness, sheet: sheetOf(setup, tuning, selection, fitness) };
  // A side with a record of fitness was picked for this match alone.
  if (!team.fitness) starts.set(team, start);
  return start;
}

function startingTeam(setup: Setup, tuning: Tuning, index: SideIndex, luck: number): Team {
  const team = setup.teams[index];
  const { selection, fitness, sheet } = startOf(setup, tuning, team);
  const progress: TeamProgress = {
    control: team.control,
    usualMentality: team.plan.levers.mentality,
    leversOrdered: false,
    goals: 0,
    converted: 0,
    booked: [],
    form: 1 + tuning.strength.dayForm * luck,
    load: 0,
    fitness: fitness.slice(),
    settledLoad: 0,
    matchupLoad: 0,
    tally: emptyTally(),
  };
  return teamOf(setup, tuning, index, selection, progress, new Sheet(sheet));
}

/** A match about to kick off. With the journal, the setup and the seed fix all that follows. */
export function startMatch(setup: Setup, seed: string, tuning: Tuning): Match {
  const key = keyOf(seed, ENGINE_VERSION);
  const dice = diceFor(key, BEFORE_KICK_OFF);
  const teams: Pair<Team> = [startingTeam(setup, tuning, 0, bell(dice)), startingTeam(setup, tuning, 1, bell(dice))];
  return new Match(setup, tablesOf(tuning), MODEL_PLAY[setup.model], key, teams);
}
