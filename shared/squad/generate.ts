import { clamp } from '../engine/contest.ts';
import { bell, type Dice, diceFrom, oneOf, roll, shuffled } from '../engine/dice.ts';
import { attributesFor } from '../tactics/job-ability.ts';
import { type Job, PHASES, ROLE_TOTAL, type Role } from '../tactics/role.ts';
import { rolesFor } from '../tactics/roles.ts';
import { mapAttributes, TEMPERAMENT, typicalAttributes } from './attributes.ts';
import { mean } from './averages.ts';
import { generateName } from './names.ts';
import { ATTRIBUTES, type Attribute, blend, KEY_ATTRIBUTES, type Player, squadRating } from './player.ts';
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
const PLAYER_SPREAD = 0.5;
const ATTRIBUTE_SPREAD = 1.6;
const SPECIALIST_SPREAD = 1.2;
const TRADITION_EDGE = 2.6;
/** Points that a player gains, or loses, in the attribute in which his best role differs most from the others. */
const SPECIALITY_EDGE = 3.5;
/** Rating points over the rest of the first choices, and under them. */
const STAR = { least: 3, most: 4.5 };
const WEAK_SPOT = { least: 2, most: 3 };
const WEAK_SPOTS = 2;

/** Near the ends of the scale there is less room to differ. */
function roomAt(rating: number): number {
  return clamp(Math.min(rating - 1, 20 - rating) / 4, 0, 1);
}

function demandOf({ jobs }: Role, attribute: Attribute): number {
  return Object.entries(jobs).reduce((total, [job, effort]) => {
    const asked = attributesFor(job as Job);
    return total + (asked.includes(attribute) ? effort / asked.length / ROLE_TOTAL : 0);
  }, 0);
}

const specialities = new Map<Role, Record<string, number>>();

/** By attribute: how much more a role asks of it than the other roles of its position do, from −1 to 1. */
function specialityOf(role: Role, all: readonly Role[]): Record<string, number> {
  let speciality = specialities.get(role);
  if (!speciality) {
    const leads = ATTRIBUTES.map((name) => demandOf(role, name) - mean(all.map((each) => demandOf(each, name))));
    const most = Math.max(...leads.map(Math.abs));
    speciality = Object.fromEntries(ATTRIBUTES.map((name, index) => [name, leads[index] / most]));
    specialities.set(role, speciality);
  }
  return speciality;
}

export interface PlayerBrief extends Pick<Player, 'id' | 'name' | 'number' | 'positions'> {
  rating: number;
  age?: number;
  /** Attributes at which the player stands out. */
  strengths?: readonly Attribute[];
  /** Made for some of his position's roles, at the expense of the others. */
  specialist?: boolean;
}

/** By attribute: the points for being made for one role with the ball and one without. */
function drawSpeciality(dice: Dice, position: Position): (attribute: Attribute) => number {
  const [attacking, defending] = PHASES.map((phase) => {
    const roles = rolesFor(phase, position);
    return specialityOf(oneOf(dice, roles), roles);
  });
  return (name) => (position === 'GK' ? 0 : SPECIALITY_EDGE * clamp(attacking[name] + defending[name], -1, 1));
}

/**
 * A player of about the brief's rating, with whole-number attributes and quirks of his own. Clubs draw their academy's
 * prospects again from a stored seed, so what a brief without `specialist` gives must never change.
 */
export function generatePlayer(dice: Dice, brief: PlayerBrief): Player {
  const { id, name, number, positions, age, rating, strengths = [], specialist } = brief;
  const typical = typicalAttributes(positions[0], rating);
  const room = roomAt(rating);
  const speciality = specialist ? drawSpeciality(dice, positions[0]) : (): number => 0;
  const spread = specialist ? SPECIALIST_SPREAD : ATTRIBUTE_SPREAD;
  const quirky = mapAttributes((each) => {
    const edge = speciality(each) + (strengths.includes(each) ? TRADITION_EDGE : 0);
    return typical[each] + room * (bell(dice) * spread + edge);
  });
  const excess = blend(quirky, KEY_ATTRIBUTES[POSITION_FACTS[positions[0]].unit]) - rating;
  return {
    id,
    name,
    number,
    positions,
    age: age ?? Math.round(26 + bell(dice) * 3),
    attributes: mapAttributes((each) => Math.floor(quirky[each] - (each === TEMPERAMENT ? 0 : excess) + roll(dice))),
  };
}

/**
 * By place in `SQUAD_PLACES`: rating points for two or three stars among the first choices, and for the weak spots.
 * A weak spot's understudies are as weak, or one of them would simply play.
 */
function standoutsOf(dice: Dice): number[] {
  const size = ({ least, most }: typeof STAR): number => least + (most - least) * roll(dice);
  const outfield = shuffled(dice, [...SQUAD_PLACES.keys()].slice(1, 11));
  const stars = outfield.slice(0, 2 + Math.floor(2 * roll(dice)));
  const weak = outfield.slice(-WEAK_SPOTS);
  const positionAt = (place: number): Position[] => SQUAD_PLACES[place].slice(1) as Position[];
  return SQUAD_PLACES.map(([, position], place) => {
    if (stars.includes(place)) return size(STAR);
    if (weak.includes(place)) return -size(WEAK_SPOT);
    return place >= 11 && weak.some((spot) => positionAt(spot).includes(position)) ? -WEAK_SPOT.least : 0;
  });
}

/** 23 fictional players whose best 16 average the rating, from 1 to 20. */
export function generateSquad(seed: string, rating: number): Player[] {
  const draw = (middle: number): Player[] => {
    const dice = diceFrom(`squad:${seed}`);
    const strengths = oneOf(dice, TRADITIONS);
    const standouts = standoutsOf(dice);
    const names = new Set<string>();
    return SQUAD_PLACES.map(([number, ...positions], index) => {
      const standing = standouts[index] + bell(dice) * PLAYER_SPREAD + (index < 11 ? 0 : -FIRST_CHOICE_EDGE);
      const own = clamp(middle + roomAt(rating) * standing, 1, 20);
      return generatePlayer(dice, {
        id: `p${number}`,
        name: generateName(dice, names),
        number,
        positions,
        rating: own,
        strengths,
        specialist: true,
      });
    });
  };
  // The same players, drawn again as much better or worse as the first draw fell short or over.
  return draw(2 * rating - squadRating(draw(rating)));
}
