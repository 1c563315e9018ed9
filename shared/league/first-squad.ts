import { playerIdIn } from '../club/player-ids.ts';
import { PLACES } from '../cup/pool.ts';
import { clamp } from '../engine/contest.ts';
import { bell, type Dice, roll } from '../engine/dice.ts';
import { mapAttributes } from '../squad/attributes.ts';
import { generatePlayer } from '../squad/generate.ts';
import { isKeeper, lineOf, type Player, ratingOf } from '../squad/player.ts';
import { LINES } from '../squad/positions.ts';
import { inBestPosition, levelledForLeague } from './brought-squad.ts';
import { wageFor } from './market/prices.ts';
import { belowPeak } from './players/curve.ts';
import type { NameRegister } from './players/names.ts';
import { drawProfile } from './players/newcomers.ts';
import type { CareerTuning, LeagueTuning } from './tuning.ts';
import type { LeagueClub } from './world.ts';

/** Ages outside these are taken for mistakes in a squad's file. */
const AGES = { youngest: 16, oldest: 40 };
/** In rating points: how loosely a generated player's age follows from his rating. */
const AGE_LOOSENESS = 2;

/** Every generated squad has the same ages. Its better players tend to be those nearer to their peak. */
export function withAgesSpread(dice: Dice, players: readonly Player[], tuning: CareerTuning): Player[] {
  const distance = (age: number): number => belowPeak({ age, positions: ['CM'] }, tuning);
  const ages = tuning.newcomers.firstAges.toSorted((a, b) => distance(a) - distance(b));
  const ranked = players
    .map((player) => ({ player, rank: ratingOf(player) + AGE_LOOSENESS * bell(dice) }))
    .sort((a, b) => b.rank - a.rank);
  return players.map((player) => ({
    ...player,
    age: ages[ranked.findIndex((each) => each.player === player) % ages.length],
  }));
}

/** Training goes by whole points. What rounding takes from one attribute it gives to the same one of the next player. */
function withWholeAttributes(players: readonly Player[]): Player[] {
  const owed: Record<string, number> = {};
  return players.map((player) => ({
    ...player,
    attributes: mapAttributes((name) => {
      const exact = player.attributes[name] + (owed[name] ?? 0);
      owed[name] = exact - Math.round(exact);
      return Math.round(exact);
    }),
  }));
}

/** Those of the next place in the line that is furthest below a usual squad's number. An empty goal comes first. */
export function positionsMostNeeded(players: readonly Player[]): Player['positions'] {
  const lines = LINES.map((line) => ({
    places: PLACES.filter((place) => place.line === line),
    count: players.filter((player) => lineOf(player) === line).length,
  }));
  const [{ places, count }] = lines.sort((a, b) => a.count / a.places.length - b.count / b.places.length);
  return places[count % places.length].positions;
}

/** A squad of a legal size, with a goalkeeper. Too many lose their worst, and too few gain reserves, who have no name yet. */
function ofLegalSize(dice: Dice, brought: readonly Player[], { economy }: LeagueTuning): Player[] {
  const ranked = brought.toSorted((a, b) => ratingOf(b) - ratingOf(a));
  const keeper = ranked.find(isKeeper);
  const kept = new Set([keeper, ...ranked.filter((player) => player !== keeper).slice(0, economy.squad.most - 1)]);
  const players = brought.filter((player) => kept.has(player));
  const rating = Math.min(...players.map((player) => ratingOf(player)));
  while (players.length < economy.squad.fewest || !players.some(isKeeper)) {
    const positions = positionsMostNeeded(players);
    const number = Math.max(...players.map((player) => player.number)) + 1;
    players.push(generatePlayer(dice, { id: '', name: '', number, positions, rating }));
  }
  return players;
}

function withAgeInRange(player: Player): Player {
  return { ...player, age: clamp(Math.round(player.age), AGES.youngest, AGES.oldest) };
}

/** A file without ages gives most of its players the same one, and they would all decline and retire together. */
function withUsableAges(dice: Dice, players: readonly Player[], tuning: CareerTuning): Player[] {
  const isMostPlayers = (age: number): boolean =>
    2 * players.filter((each) => each.age === age).length > players.length;
  if (players.some(({ age }) => isMostPlayers(age))) return withAgesSpread(dice, players, tuning);
  return players.map(withAgeInRange);
}

/** A squad that was brought along or drafted, made fit for a league. */
export function admitted(dice: Dice, brought: readonly Player[], level: boolean, tuning: LeagueTuning): Player[] {
  const legal = ofLegalSize(dice, level ? brought.map(inBestPosition) : brought, tuning);
  const aged = withUsableAges(dice, legal, tuning.careers);
  return withWholeAttributes(level ? levelledForLeague(aged, tuning.careers).map(withAgeInRange) : aged);
}

/** Gives each player his id in the league, a name if he has none, a profile, and a contract that fits under the cap. */
export function signFirstSquad(
  dice: Dice,
  clubId: string,
  squad: readonly Player[],
  { names, cap }: { names: NameRegister; cap: number },
  tuning: CareerTuning,
): Pick<LeagueClub, 'players' | 'profiles' | 'contracts'> {
  const signed = squad.map((each, index) => {
    const { name, nationality } = each.name ? names.keep(dice, each.name) : names.draw(dice);
    const player = { ...each, id: playerIdIn(clubId, `p${index + 1}`), name };
    const profile = drawProfile(dice, player, nationality, tuning);
    const until = 1 + Math.floor(roll(dice) * tuning.contracts.longest);
    return { player, profile, until, wage: wageFor({ player, profile }, until, tuning) };
  });
  const { least } = tuning.contracts.wage;
  const overLeast = signed.reduce((bill, { wage }) => bill + wage - least, 0);
  const share = Math.min(tuning.contracts.firstWages, (cap - least * signed.length) / (overLeast || 1));
  return {
    players: signed.map(({ player }) => player),
    profiles: Object.fromEntries(signed.map(({ player, profile }) => [player.id, profile])),
    contracts: Object.fromEntries(
      signed.map(({ player, wage, until }) => [
        player.id,
        { wage: least + Math.floor((wage - least) * share), until, forSaleFrom: 0, letGo: false },
      ]),
    ),
  };
}
