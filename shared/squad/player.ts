import type { z } from 'zod';
import type { playerSchema } from '../protocol/players.ts';
import { meanOfBest } from './averages.ts';
import { type Line, POSITION_FACTS, type Position, type Unit } from './positions.ts';

export const ATTRIBUTE_GROUPS = {
  technical: [
    'crossing',
    'dribbling',
    'finishing',
    'firstTouch',
    'heading',
    'longShots',
    'marking',
    'passing',
    'setPieces',
    'tackling',
    'technique',
  ],
  mental: ['aggression', 'composure', 'decisions', 'movement', 'positioning', 'teamwork', 'vision', 'workRate'],
  physical: ['pace', 'stamina', 'strength'],
  goalkeeping: ['aerialReach', 'handling', 'reflexes'],
} as const;

export const ATTRIBUTES = Object.values(ATTRIBUTE_GROUPS).flat();
export type Attribute = (typeof ATTRIBUTES)[number];

/** Each from 1 to 20. A scaled squad may hold fractions. */
export type Attributes = Record<Attribute, number>;

export type Player = z.infer<typeof playerSchema>;

export const MIN_SQUAD = 11;
export const MAX_SQUAD = 40;

/** The attributes by which a player in each unit is rated. */
export const KEY_ATTRIBUTES: Record<Unit, readonly Attribute[]> = {
  keeper: ['reflexes', 'handling', 'aerialReach', 'positioning'],
  'centre-back': ['marking', 'tackling', 'heading', 'positioning', 'strength', 'decisions'],
  'full-back': ['tackling', 'marking', 'positioning', 'pace', 'crossing', 'workRate'],
  holding: ['tackling', 'positioning', 'passing', 'decisions', 'teamwork', 'workRate'],
  central: ['passing', 'vision', 'firstTouch', 'decisions', 'teamwork', 'workRate'],
  wide: ['dribbling', 'pace', 'crossing', 'technique', 'movement', 'firstTouch'],
  attacking: ['vision', 'passing', 'technique', 'firstTouch', 'dribbling', 'movement'],
  striker: ['finishing', 'movement', 'composure', 'firstTouch', 'pace', 'heading'],
};

export function blend(attributes: Attributes, names: readonly Attribute[]): number {
  let sum = 0;
  for (const name of names) sum += attributes[name];
  return sum / names.length;
}

export function lineOf(player: Pick<Player, 'positions'>): Line {
  return POSITION_FACTS[player.positions[0]].line;
}

export function isKeeper(player: Pick<Player, 'positions'>): boolean {
  return lineOf(player) === 'GK';
}

/** From 1 to 20, in the player's best position unless another is given. */
export function ratingOf(player: Player, position: Position = player.positions[0]): number {
  return blend(player.attributes, KEY_ATTRIBUTES[POSITION_FACTS[position].unit]);
}

/** The single skill of the classic models, from 1 to 10 in tenths. */
export function skillOf(player: Player): number {
  return Math.max(1, Math.round(ratingOf(player) * 5) / 10);
}

/** The mean rating of the best 16: an eleven and its five substitutes. */
export function squadRating(players: readonly Player[]): number {
  return meanOfBest(
    players.map((player) => ratingOf(player)),
    16,
  );
}
