import { startingAssets } from '../club/holdings.ts';
import { STARTING_RATING } from '../club/rating.ts';
import { diceFrom } from '../engine/dice.ts';
import { mean } from '../squad/averages.ts';
import { generateSquad } from '../squad/generate.ts';
import { squadRating } from '../squad/player.ts';
import { roundsInSeason, withSeasonDrawn } from './calendar.ts';
import { listSurplus } from './computer/selling.ts';
import { economyOf } from './economy.ts';
import { type Entry, fillEntries } from './entries.ts';
import { admitted, signFirstSquad, withAgesSpread } from './first-squad.ts';
import { newHistory } from './history.ts';
import { EMPTY_MARKET } from './market/market.ts';
import { wageCapOf } from './market/prices.ts';
import { USUAL_POINTS, withCash } from './money.ts';
import { allAtOnce, type Pieces } from './pieces.ts';
import { NameRegister } from './players/names.ts';
import { withFreeAgentsAdded, withProspectsNamed } from './players/newcomers.ts';
import type { WorldRules } from './rules.ts';
import type { LeagueTuning } from './tuning.ts';
import type { LeagueClub, World } from './world.ts';

export interface WorldBrief {
  seed: string;
  rules: WorldRules;
  /** People's clubs first. The computer fills the places that are left. */
  entries: readonly Entry[];
  /** Squads that were brought along are levelled, and drafted ones are not. */
  level?: boolean;
  /** The entries fill the divisions from that end. The top, unless given. */
  peopleStartIn?: 'top' | 'bottom';
}

function* foundClubs(
  { seed, rules, level = false }: WorldBrief,
  entries: readonly Entry[],
  tuning: LeagueTuning,
): Pieces<LeagueClub[]> {
  const { careers } = tuning;
  const economy = economyOf(rules, tuning);
  const terms = { names: new NameRegister(), cap: wageCapOf(rules, careers) };
  const drafted = level ? [] : entries.flatMap(({ players }) => (players ? squadRating(players) : []));
  const rating = drafted.length > 0 ? mean(drafted) : STARTING_RATING;
  const clubs: LeagueClub[] = [];
  for (const { id, identity, human, players } of entries) {
    yield;
    const clubSeed = `${seed}:${id}`;
    const dice = diceFrom(`first-squad:${clubSeed}`);
    const squad = players
      ? admitted(dice, players, level, tuning)
      : withAgesSpread(dice, generateSquad(clubSeed, rating), careers).map((player) => ({ ...player, name: '' }));
    const signed = signFirstSquad(dice, id, squad, terms, careers);
    const club = {
      ...startingAssets(id, clubSeed, economy),
      ...signed,
      identity,
      human,
      support: 1,
      mood: USUAL_POINTS,
      form: [],
      debt: 0,
    };
    clubs.push(withCash(club, Math.round(careers.money.startingCash * roundsInSeason(rules))));
  }
  return clubs;
}

/** A world before its first round. The same brief always gives the same world. */
export function* makeWorldInPieces(brief: WorldBrief, tuning: LeagueTuning): Pieces<World> {
  const { seed, rules } = brief;
  const places = rules.size * rules.divisions;
  if (brief.entries.length > places) throw new Error(`${brief.entries.length} clubs do not fit in ${places} places.`);
  const clubs = yield* foundClubs(brief, fillEntries(seed, brief.entries, places), tuning);
  const ids = clubs.map(({ id }) => id);
  const divisions = Array.from({ length: rules.divisions }, (_, at) =>
    ids.slice(at * rules.size, (at + 1) * rules.size),
  );
  if (brief.peopleStartIn === 'bottom') divisions.reverse();
  // biome-ignore format: one row
  const undrawn: World = { seed, rules, season: 1, round: 0, clubs, divisions: [], cupDraw: null, fixtures: [], market: EMPTY_MARKET, history: newHistory(ids) };
  const world = withFreeAgentsAdded(withProspectsNamed(withSeasonDrawn(undrawn, divisions), tuning), tuning);
  yield;
  return clubs.reduce((now, { id, human }) => (human ? now : listSurplus(now, id, tuning)), world);
}

export function makeWorld(brief: WorldBrief, tuning: LeagueTuning): World {
  return allAtOnce(makeWorldInPieces(brief, tuning));
}
