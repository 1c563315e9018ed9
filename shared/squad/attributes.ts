import { clamp } from '../engine/contest.ts';
import { ATTRIBUTE_GROUPS, ATTRIBUTES, type Attribute, type Attributes, KEY_ATTRIBUTES } from './player.ts';
import { POSITION_FACTS, type Position, type Unit } from './positions.ts';

/** What a player in each unit has little use for. */
const NEGLECTED: Record<Unit, readonly Attribute[]> = {
  keeper: [
    'crossing',
    'dribbling',
    'finishing',
    'heading',
    'longShots',
    'marking',
    'setPieces',
    'tackling',
    'movement',
  ],
  'centre-back': ['crossing', 'finishing', 'longShots', 'setPieces'],
  'full-back': ['finishing', 'longShots'],
  holding: ['crossing'],
  central: [],
  wide: ['marking'],
  attacking: ['marking'],
  striker: ['marking', 'tackling', 'positioning'],
};

const GOALKEEPING: readonly Attribute[] = ATTRIBUTE_GROUPS.goalkeeping;

/** A temper is no better for being in a better player. */
export const TEMPERAMENT: Attribute = 'aggression';
export const EVEN_TEMPER = 11;

function shareOfRating(unit: Unit, attribute: Attribute): number {
  if (KEY_ATTRIBUTES[unit].includes(attribute)) return 1;
  if (GOALKEEPING.includes(attribute)) return 0.15;
  return NEGLECTED[unit].includes(attribute) ? 0.55 : 0.9;
}

const NONE = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, 0.5])) as Attributes;

export function mapAttributes(value: (attribute: Attribute) => number): Attributes {
  const attributes = { ...NONE };
  for (const attribute of ATTRIBUTES) attributes[attribute] = clamp(value(attribute), 1, 20);
  return attributes;
}

/** The attributes of a typical player of this rating (1 to 20) in this position. */
export function typicalAttributes(position: Position, rating: number): Attributes {
  const { unit } = POSITION_FACTS[position];
  return mapAttributes((attribute) =>
    attribute === TEMPERAMENT ? EVEN_TEMPER : rating * shareOfRating(unit, attribute),
  );
}
