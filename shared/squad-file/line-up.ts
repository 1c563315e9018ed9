import { diceFrom } from '../engine/dice.ts';
import { mean } from '../squad/averages.ts';
import { generatePlayer, SQUAD_PLACES } from '../squad/generate.ts';
import { generateName } from '../squad/names.ts';
import { lineOf, type Player, ratingOf } from '../squad/player.ts';
import { POSITION_FACTS, type Position } from '../squad/positions.ts';
import { FULL_SQUAD, MAX_SHIRT_NUMBER } from './limits.ts';

/** A balanced squad, in the order in which its places are filled. */
// biome-ignore format: a table reads best in rows
const PLACES: readonly Position[] = [
  'GK', 'CB', 'CM', 'ST', 'CB', 'DM', 'RB', 'LB', 'RW', 'LW', 'AM',
  'CB', 'CM', 'ST', 'RM', 'GK',
];
const OUTFIELD = 10;
/** Generated players make up the numbers: they should not take a friend's place. */
const STAND_IN_HANDICAP = 0.6;

type Placed = Pick<Player, 'positions'>;

function isKeeper(player: Placed): boolean {
  return lineOf(player) === 'GK';
}

/** The places of a balanced squad that these players leave open, the most pressing first. */
export function openPlaces(players: readonly Placed[]): Position[] {
  const open = [...PLACES];
  const take = (wanted: (place: Position) => boolean): boolean => {
    const index = open.findIndex(wanted);
    return index >= 0 && open.splice(index, 1).length > 0;
  };
  const misfits = players.filter(({ positions }) => !take((place) => place === positions[0]));
  for (const player of misfits) take((place) => POSITION_FACTS[place].line === lineOf(player));
  return open;
}

/** How many must be added before an eleven can be picked. */
export function shortOfEleven(players: readonly Placed[]): number {
  const keepers = players.filter(isKeeper).length;
  return Number(keepers === 0) + Math.max(0, OUTFIELD - (players.length - keepers));
}

/** The best, in the file's order, with keepers for every squad that they could make, and room for any stand-ins. */
export function keepBest(players: readonly Player[], most: number): Player[] {
  const room = most - shortOfEleven(players);
  const ranked = players.map((player) => ({ player, rating: ratingOf(player) })).sort((a, b) => b.rating - a.rating);
  const byMerit = ranked.map(({ player }) => player);
  const keepers = byMerit.filter(isKeeper).slice(0, Math.floor(most / FULL_SQUAD));
  const outfield = byMerit.filter((player) => !isKeeper(player)).slice(0, OUTFIELD);
  const kept = new Set([...new Set([...keepers, ...outfield, ...byMerit])].slice(0, room));
  return players.filter((player) => kept.has(player));
}

/** Generated players who complete the squad. The same squad always gets the same ones. */
export function standInsFor(players: readonly Player[]): Player[] {
  const count = Math.max(FULL_SQUAD - players.length, shortOfEleven(players));
  const dice = diceFrom(`stand-ins:${players.map(({ name }) => name).sort()}`);
  const surnames = new Set(players.map(({ name }) => name.slice(name.lastIndexOf(' ') + 1)));
  const ratings = players.map((player) => ratingOf(player));
  const rating = Math.max(1, Math.max(Math.min(...ratings), mean(ratings) / 2) - STAND_IN_HANDICAP);
  return openPlaces(players)
    .slice(0, count)
    .map((place) =>
      generatePlayer(dice, { id: '', name: generateName(dice, surnames), number: 0, positions: [place], rating }),
    );
}

/** Unlike any club player's id, so that an imported player's goals never count towards someone's career. */
export function importedId(index: number): string {
  return `i${index + 1}`;
}

/** Gives ids, and a free shirt to each whose number is 0: his position's own if he can have it. A large pool runs out. */
export function numbered(players: readonly Player[]): Player[] {
  const free = new Set(Array.from({ length: MAX_SHIRT_NUMBER }, (_, index) => index + 1));
  for (const { number } of players) free.delete(number);
  const take = (number: number | undefined): number | undefined => (number && free.delete(number) ? number : undefined);
  const fitting = players.map(
    ({ number, positions }) =>
      number || take(SQUAD_PLACES.find(([shirt, position]) => position === positions[0] && free.has(shirt))?.[0]),
  );
  return players.map((player, index) => ({
    ...player,
    id: importedId(index),
    number: fitting[index] ?? take([...free][0]) ?? 1 + (index % MAX_SHIRT_NUMBER),
  }));
}
