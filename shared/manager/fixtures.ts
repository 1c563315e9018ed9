import { roundRobin } from '../cup/round-robin.ts';
import { clamp } from '../engine/contest.ts';
import { bell, diceFrom, roll, shuffled } from '../engine/dice.ts';
import type { TeamSetup } from '../engine/setup.ts';
import type { Pair } from '../engine/sides.ts';
import type { Tuning } from '../engine/tuning.ts';
import { generateIdentities } from '../squad/clubs.ts';
import { generateSquad } from '../squad/generate.ts';
import type { Identity } from '../squad/identity.ts';
import type { Player } from '../squad/player.ts';
import { pickPlan } from './pick-plan.ts';

/** A side that the AI manager picks and runs. */
export function computerTeam({ name, colours, crest }: Identity, players: Player[], tuning: Tuning): TeamSetup {
  return { name, colours, crest, players, plan: pickPlan({ players }, tuning), control: 'normal' };
}

const POOL = 40;

/** A rating stands for many generated squads, so that a long run measures the rating and not one squad's quirks. */
export function teamsRated(seed: string, rating: number, tuning: Tuning): (number: number) => TeamSetup {
  const identities = generateIdentities(seed, POOL);
  const teams: TeamSetup[] = [];
  return (number) => {
    const index = number % POOL;
    teams[index] ??= computerTeam(identities[index], generateSquad(`${seed}:${index}`, rating), tuning);
    return teams[index];
  };
}

const SERIES = 20;

/** The numbers of the two squads in a run's nth match. A pair plays a series, half at each ground, and in time all meet. */
export function pairing(match: number): Pair<number> {
  const series = Math.floor(match / SERIES);
  const one = series % POOL;
  const other = (series + 1 + (Math.floor(series / POOL) % (POOL - 1))) % POOL;
  return match % SERIES < SERIES / 2 ? [one, other] : [other, one];
}

const LEAGUE_CLUBS = 20;

/** Twenty clubs as uneven as a top league: most are middling or poor, and a few are far ahead. */
export function leagueClubs(seed: string, tuning: Tuning): TeamSetup[] {
  const dice = diceFrom(`league:${seed}`);
  const { rating, spread, skew } = tuning.league;
  const clubs = generateIdentities(seed, LEAGUE_CLUBS).map((identity, rank) => {
    // One club from each twentieth of the range, from −1 to 1, then stretched towards both ends and most at the top.
    const place = (2 * (rank + roll(dice))) / LEAGUE_CLUBS - 1;
    const standing = place * (0.9 + 1.3 * place * place) + 0.15 * bell(dice);
    const own = rating + spread * (standing + skew * standing * standing);
    return computerTeam(identity, generateSquad(`${seed}:${rank}`, clamp(own, 1, 20)), tuning);
  });
  return shuffled(dice, clubs);
}

/** A double round robin, round by round. */
export function leagueFixtures(): Pair<number>[] {
  return roundRobin([...Array(LEAGUE_CLUBS).keys()], 2).flat();
}
