import { TEMPERAMENT, typicalAttributes } from '../squad/attributes.ts';
import { ATTRIBUTE_GROUPS, ATTRIBUTES, type Attribute, KEY_ATTRIBUTES, lineOf, type Player } from '../squad/player.ts';
import { POSITION_FACTS } from '../squad/positions.ts';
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

function groupOf(attribute: Attribute): Group {
  const groups = Object.keys(ATTRIBUTE_GROUPS) as Group[];
  return groups.filter((group) => ATTRIBUTE_GROUPS[group].some((name) => name === attribute))[0];
}

export function keyAttributesOf(player: Player): readonly Attribute[] {
  return KEY_ATTRIBUTES[POSITION_FACTS[player.positions[0]].unit];
}

/** One for each attribute by which the player is rated. */
export function sessionsFor(player: Player, estate: Estate, { training }: Economy): Session[] {
  const share = player.age <= training.youth.upToAge ? training.youth.share : 1;
  return keyAttributesOf(player).map((attribute) => {
    const { facility, supplies } = training.departments[groupOf(attribute)];
    const band = bandFor(training.prices, player.attributes[attribute] + 1);
    const price: Price = { cash: Math.ceil(band.cash * share), training: Math.ceil(band.training * share) };
    price[supplies] = (price[supplies] ?? 0) + band.supplies;
    return { attribute, price, facility, ceiling: atLevel(training.ceilings, estate.levels[facility]) };
  });
}

/**
 * The weakest parts of the rest of his game, which a session lifts too. Their number keeps them in step with his
 * rating: levelling scales by rating, and would otherwise leave a trained squad weaker than an untrained one.
 */
export function sideGainsOf(player: Player): Attribute[] {
  const key = keyAttributesOf(player);
  const unused: readonly Attribute[] = lineOf(player) === 'GK' ? [] : ATTRIBUTE_GROUPS.goalkeeping;
  const rest = ATTRIBUTES.filter((name) => name !== TEMPERAMENT && !key.includes(name) && !unused.includes(name));
  const typical = typicalAttributes(player.positions[0], MIDDLING);
  const count = Math.round(rest.reduce((sum, name) => sum + typical[name], 0) / (MIDDLING * key.length));
  const standing = (name: Attribute): number => player.attributes[name] / typical[name];
  return rest
    .filter((name) => player.attributes[name] < TOP)
    .sort((a, b) => standing(a) - standing(b))
    .slice(0, count);
}

export function afterSession(player: Player, attribute: Attribute): Player {
  const attributes = { ...player.attributes };
  for (const name of [attribute, ...sideGainsOf(player)]) attributes[name]++;
  return { ...player, attributes };
}
