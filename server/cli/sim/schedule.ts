import type { Setup, TeamSetup } from '../../../shared/engine/setup.ts';
import type { Pair } from '../../../shared/engine/sides.ts';
import type { Tuning } from '../../../shared/engine/tuning.ts';
import { computerTeam, leagueClubs, leagueFixtures, pairing, teamsRated } from '../../../shared/manager/fixtures.ts';
import { pickPlan } from '../../../shared/manager/pick-plan.ts';
import type { AiLevel } from '../../../shared/protocol/choices.ts';
import { generateIdentity } from '../../../shared/squad/clubs.ts';
import type { SimOptions } from './options.ts';
import type { Squad } from './squads.ts';

type Source = (number: number) => TeamSetup;

/** Gives a run's match by its number, from 0, so that any thread can play any part of the run. */
export type Schedule = (match: number) => Setup;

function sourceOf(squad: Squad, seed: string, tuning: Tuning): Source {
  if (typeof squad === 'number') return teamsRated(seed, squad, tuning);
  const { name, players } = squad;
  const team = computerTeam({ ...generateIdentity(name), name }, players, tuning);
  return () => team;
}

/** The same teams under a manager of another level. Each is made once, as the engine keeps its work on a team. */
function atLevel(source: Source, level: AiLevel | undefined, tuning: Tuning): Source {
  if (level === undefined) return source;
  const teams: TeamSetup[] = [];
  return (number) => {
    teams[number] ??= { ...source(number), plan: pickPlan(source(number), tuning, level), control: level };
    return teams[number];
  };
}

function seasons({ model, neutral = false }: SimOptions, seed: string, tuning: Tuning): Schedule {
  const fixtures = leagueFixtures();
  let latest: { season: number; clubs: TeamSetup[] } | undefined;
  return (match) => {
    const season = Math.floor(match / fixtures.length);
    if (latest?.season !== season) latest = { season, clubs: leagueClubs(`${seed}:${season}`, tuning) };
    const [home, away] = fixtures[match % fixtures.length];
    return { model, neutral, knockout: false, teams: [latest.clubs[home], latest.clubs[away]] };
  };
}

function friendlies({ model, neutral = false, knockout = false }: SimOptions, homes: Source, aways: Source): Schedule {
  return (match) => {
    const [home, away] = pairing(match);
    return { model, neutral, knockout, teams: [homes(home), aways(away)] };
  };
}

export function matchCountOf({ league, seasons: count = 1, matches = 1 }: SimOptions): number {
  return league ? count * leagueFixtures().length : matches;
}

export function scheduleOf(options: SimOptions, [home, away]: Pair<Squad>, seed: string, tuning: Tuning): Schedule {
  if (options.league) return seasons(options, seed, tuning);
  const homes = sourceOf(home, seed, tuning);
  const aways = home === away ? homes : sourceOf(away, seed, tuning);
  return friendlies(options, atLevel(homes, options.homeLevel, tuning), atLevel(aways, options.awayLevel, tuning));
}
