import { clamp } from '../engine/contest.ts';
import { bell, type Dice, diceFrom, oneOf, roll } from '../engine/dice.ts';
import { mapAttributes, TEMPERAMENT, typicalAttributes } from './attributes.ts';
import { generateName } from './names.ts';
import { type Attribute, blend, KEY_ATTRIBUTES, type Player, squadRating } from './player.ts';
import { POSITION_FACTS, type Position } from './positions.ts';

/** Shirt number and positions. The first eleven are first choices, a little better than the rest. */
// biome-ignore format: a table reads best in rows
export const SQUAD_PLACES: readonly (readonly [number: number, ...positions: Position[]])[] = [
  [1, 'GK'], [2, 'RB', 'RWB'], [3, 'LB', 'LWB'], [4, 'CB'], [5, 'CB'], [6, 'DM', 'CM'], [7, 'RW', 'RM'], [8, 'CM', 'DM'],
  [9, 'ST'], [10, 'AM', 'CM'], [11, 'LW', 'LM'], [13, 'GK'], [12, 'RB', 'RWB'], [14, 'CM', 'AM'], [15, 'CB'], [16, 'DM', 'CM'],
  [17, 'RM', 'RW'], [18, 'ST'], [19, 'ST'], [20, 'AM', 'CM'], [21, 'LM', 'LW'], [22, 'CB'], [23, 'LB', 'LWB'],
];

/** What a whole squad may be known for, at the expense of the rest of its game. */
const TRADITIONS: readonly (readonly Attribute[])[] = [
  ['passing', 'firstTouch', 'technique', 'composure', 'vision'],
  ['heading', 'strength', 'marking'],
  ['pace', 'dribbling', 'movement'],
  ['workRate', 'stamina', 'teamwork', 'tackling'],
  ['crossing', 'heading', 'pace'],
  ['positioning', 'decisions', 'marking', 'finishing'],
];

const FIRST_CHOICE_EDGE = 0.6;
const PLAYER_SPREAD = 0.7;
const ATTRIBUTE_SPREAD = 1.6;
const TRADITION_EDGE = 2.6;

/** Near the ends of the scale there is less room to differ. */
function roomAt(rating: number): number {
  return clamp(Math.min(rating - 1, 20 - rating) / 4, 0, 1);
}

export interface PlayerBrief extends Pick<Player, 'id' | 'name' | 'number' | 'positions'> {
  rating: number;
  age?: number;
  /** Attributes at which the player stands out. */
  strengths?: readonly Attribute[];
}

/** A player of about the brief's rating, with whole-number attributes and quirks of his own. */
export function generatePlayer(dice: Dice, { rating, strengths = [], age, ...known }: PlayerBrief): Player {
  const typical = typicalAttributes(known.positions[0], rating);
  const room = roomAt(rating);
  const quirky = mapAttributes(
    (name) => typical[name] + room * (bell(dice) * ATTRIBUTE_SPREAD + (strengths.includes(name) ? TRADITION_EDGE : 0)),
  );
  const excess = blend(quirky, KEY_ATTRIBUTES[POSITION_FACTS[known.positions[0]].unit]) - rating;
  return {
    ...known,
    age: age ?? Math.round(26 + bell(dice) * 3),
    attributes: mapAttributes((name) => Math.floor(quirky[name] - (name === TEMPERAMENT ? 0 : excess) + roll(dice))),
  };
}

/** 23 fictional players whose best 16 average the rating, from 1 to 20. */
export function generateSquad(seed: string, rating: number): Player[] {
  const draw = (middle: number): Player[] => {
    const dice = diceFrom(`squad:${seed}`);
    const strengths = oneOf(dice, TRADITIONS);
    const names = new Set<string>();
    return SQUAD_PLACES.map(([number, ...positions], index) => {
      const standing = bell(dice) * PLAYER_SPREAD + (index < 11 ? 0 : -FIRST_CHOICE_EDGE);
      const own = clamp(middle + roomAt(rating) * standing, 1, 20);
      return generatePlayer(dice, {
        id: `p${number}`,
        name: generateName(dice, names),
        number,
        positions,
        rating: own,
        strengths,
      });
    });
  };
  // The same players, drawn again as much better or worse as the first draw fell short or over.
  return draw(2 * rating - squadRating(draw(rating)));
}
