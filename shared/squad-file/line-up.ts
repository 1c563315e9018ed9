import { diceFrom } from '../engine/dice.ts';
import { mean } from '../squad/averages.ts';
import { generatePlayer, SQUAD_PLACES } from '../squad/generate.ts';
import { generateName } from '../squad/names.ts';
import { isKeeper, lineOf, type Player, ratingOf } from '../squad/player.ts';
import { POSITION_FACTS, type Position } from '../squad/positions.ts';
import { OUTFIELD, type Placed, shortOfEleven } from './eleven.ts';
import { FULL_SQUAD, MAX_SHIRT_NUMBER } from './limits.ts';

/** A balanced squad, in the order in which its places are filled. */
// biome-ignore format: a table reads best in rows
const PLACES: readonly Position[] = [
  'GK', 'CB', 'CM', 'ST', 'CB', 'DM', 'RB', 'LB', 'RW', 'LW', 'AM',
  'CB', 'CM', 'ST', 'RM', 'GK',
];
/** Generated players make up the numbers: they should not take a friend's place. */
const STAND_IN_HANDICAP = 0.6;

/** The places of a balanced squad that these players leave open, the most pressing first. */
function openPlaces(players: readonly Placed[]): Position[] {
  const open = [...PLACES];
  const take = (wanted: (place: Position) => boolean): boolean => {
    const index = open.findIndex(wanted);
    return index >= 0 && open.splice(index, 1).length > 0;
  };
  const misfits = players.filter(({ positions }) => !take((place) => place === positions[0]));
  for (const player of misfits) take((place) => POSITION_FACTS[place].line === lineOf(player));
  return open;
}

/**
 * Places for players who have none, the best player's first. Nobody goes in goal until ten are outfield, because a
 * generated keeper is a better guess than a friend who never said that he is one.
 */
export function placesFor(count: number, others: readonly Placed[]): Position[] {
  const open = openPlaces(others);
  const needed = Math.max(0, OUTFIELD - others.filter((player) => !isKeeper(player)).length);
  const places = open[0] === 'GK' ? [...open.slice(1, needed + 1), open[0], ...open.slice(needed + 1)] : open;
  const outfield = PLACES.filter((place) => place !== 'GK');
  return Array.from({ length: count }, (_, index) => places[index] ?? outfield[index % outfield.length]);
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

export function isImportedId(id: string): boolean {
  return /^i\d{1,4}$/.test(id);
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
