import { TEMPERAMENT, typicalAttributes } from '../squad/attributes.ts';
import { sum } from '../squad/averages.ts';
import { ATTRIBUTE_GROUPS, ATTRIBUTES, type Attribute, KEY_ATTRIBUTES, type Player } from '../squad/player.ts';
import { POSITION_FACTS, POSITIONS, type Position } from '../squad/positions.ts';
import { bandFor } from './bands.ts';
import type { Economy } from './economy.ts';
import { atLevel, type Estate } from './estate.ts';
import type { Price } from './resources.ts';

type Group = keyof typeof ATTRIBUTE_GROUPS;

const TOP = 20;
const MIDDLING = 10;

export interface Session {
  attribute: Attribute;
  price: Price;
  /** The facility whose level sets the ceiling. */
  facility: string;
  /** The attribute can be trained up to this and no further. */
  ceiling: number;
}

const GROUP_OF = Object.fromEntries(
  Object.entries(ATTRIBUTE_GROUPS).flatMap(([group, names]) => names.map((name) => [name, group])),
) as Record<Attribute, Group>;

export function keyAttributesOf(player: Pick<Player, 'positions'>): readonly Attribute[] {
  return KEY_ATTRIBUTES[POSITION_FACTS[player.positions[0]].unit];
}

export function sessionFor(player: Player, attribute: Attribute, estate: Estate, { training }: Economy): Session {
  const share = player.age <= training.youth.upToAge ? training.youth.share : 1;
  const { facility, supplies } = training.departments[GROUP_OF[attribute]];
  const band = bandFor(training.prices, player.attributes[attribute] + 1);
  const price: Price = { cash: Math.ceil(band.cash * share), training: Math.ceil(band.training * share) };
  price[supplies] = (price[supplies] ?? 0) + band.supplies;
  return { attribute, price, facility, ceiling: atLevel(training.ceilings, estate.levels[facility]) };
}

/** One for each attribute by which the player is rated. */
export function sessionsFor(player: Player, estate: Estate, economy: Economy): Session[] {
  return keyAttributesOf(player).map((attribute) => sessionFor(player, attribute, estate, economy));
}

/** The rest of a position's game, with what a middling player has of each part, and how many parts a session lifts. */
function restOfGameAt(position: Position): { rest: { name: Attribute; typical: number }[]; count: number } {
  const key = keyAttributesOf({ positions: [position] });
  const unused: readonly Attribute[] = position === 'GK' ? [] : ATTRIBUTE_GROUPS.goalkeeping;
  const typical = typicalAttributes(position, MIDDLING);
  const names = ATTRIBUTES.filter((name) => name !== TEMPERAMENT && !key.includes(name) && !unused.includes(name));
  const count = Math.round(sum(names.map((name) => typical[name])) / (MIDDLING * key.length));
  return { rest: names.map((name) => ({ name, typical: typical[name] })), count };
}

const REST_OF_GAME = POSITIONS.map(restOfGameAt);

/**
 * The weakest parts of the rest of his game, which a session lifts too. Their number keeps them in step with his
 * rating: levelling scales by rating, and would otherwise leave a trained squad weaker than an untrained one.
 */
export function sideGainsOf({ positions, attributes }: Player): Attribute[] {
  const { rest, count } = REST_OF_GAME[POSITIONS.indexOf(positions[0])];
  return rest
    .filter(({ name }) => attributes[name] < TOP)
    .map(({ name, typical }) => ({ name, standing: attributes[name] / typical }))
    .sort((a, b) => a.standing - b.standing)
    .slice(0, count)
    .map(({ name }) => name);
}

export function afterSession(player: Player, attribute: Attribute): Player {
  const attributes = { ...player.attributes };
  for (const name of [attribute, ...sideGainsOf(player)]) attributes[name]++;
  return { ...player, attributes };
}
