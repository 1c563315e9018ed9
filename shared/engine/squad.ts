import { type Player, ratingOf, skillOf } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { positionPenalty } from '../tactics/fit.ts';
import { jobAbility } from '../tactics/job-ability.ts';
import { CHANNELS } from './channels.ts';

/** What else the engine asks of a player during play, in the order of `traitsOf`. */
export const SKILL = 0;
export const STAMINA = 1;
export const AGGRESSION = 2;
export const LONG_SHOTS = 3;
export const SET_PIECES = 4;
export const PENALTIES = 5;
const KEEPER = 6;

/** Where each part of a player's row starts, after his traits. */
const ABILITIES = 7;
const FITS = ABILITIES + CHANNELS.length;
const OUT_OF_POSITION = FITS + POSITIONS.length;
const ROW = OUT_OF_POSITION + POSITIONS.length;

/** A squad worked out once for the engine, which names a player by his place in the setup's list. */
export class Squad {
  players: readonly Player[];
  ids: string[];
  indexOf: Map<string, number>;
  /** A row for each player, read through `traitOf`, `fitAt`, `penaltyAt` and `abilityIn`. V8 would box fractional fields. */
  rows: Float32Array;
  /** Players, the best first: for each place in `POSITIONS` in turn, for corners and free kicks, and for penalties. */
  depth: Uint8Array;
  deadBall: Uint8Array;
  penalties: Uint8Array;

  constructor(from: Squad) {
    this.players = from.players;
    this.ids = from.ids;
    this.indexOf = from.indexOf;
    this.rows = from.rows;
    this.depth = from.depth;
    this.deadBall = from.deadBall;
    this.penalties = from.penalties;
  }
}

export function traitOf(squad: Squad, player: number, trait: number): number {
  return squad.rows[player * ROW + trait];
}

export function isKeeper(squad: Squad, player: number): boolean {
  return traitOf(squad, player, KEEPER) === 1;
}

/** The player's rating in a position, less what being out of position costs him there. */
export function fitAt(squad: Squad, player: number, position: number): number {
  return squad.rows[player * ROW + FITS + position];
}

export function penaltyAt(squad: Squad, player: number, position: number): number {
  return squad.rows[player * ROW + OUT_OF_POSITION + position];
}

export function abilityIn(squad: Squad, player: number, channel: number): number {
  return squad.rows[player * ROW + ABILITIES + channel];
}

export function penaltyAbility({ attributes }: Player): number {
  return (attributes.finishing + attributes.composure + attributes.setPieces) / 3;
}

function traitsOf(player: Player): number[] {
  const { stamina, aggression, longShots, setPieces } = player.attributes;
  const keeper = Number(player.positions[0] === 'GK');
  return [skillOf(player), stamina, aggression, longShots, setPieces, penaltyAbility(player), keeper];
}

function workOutRow(rows: Float32Array, start: number, player: Player): void {
  rows.set(traitsOf(player), start);
  for (const { index, job } of CHANNELS) rows[start + ABILITIES + index] = jobAbility(player, job);
  for (let column = 0; column < POSITIONS.length; column++) {
    const penalty = positionPenalty(player, POSITIONS[column]);
    rows[start + OUT_OF_POSITION + column] = penalty;
    rows[start + FITS + column] = ratingOf(player, POSITIONS[column]) - penalty;
  }
}

/** A league's squad changes by one player at a time, so the others' rows are copied from the squad that they were last in. */
const lastSquads = new WeakMap<Player, Squad>();

function fillRow(squad: Squad, index: number): void {
  const { rows } = squad;
  const player = squad.players[index];
  const last = lastSquads.get(player);
  lastSquads.set(player, squad);
  if (!last) {
    workOutRow(rows, index * ROW, player);
    return;
  }
  const from = (last.indexOf.get(player.id) as number) * ROW;
  for (let column = 0; column < ROW; column++) rows[index * ROW + column] = last.rows[from + column];
}

/**
 * Writes the players' places into `order` from `start`, the best first. Equals keep their order. A league does this
 * for every position of every side, and `sort` would take several times as long.
 */
function rank(order: Uint8Array, start: number, size: number, worthOf: (player: number) => number): void {
  for (let player = 0; player < size; player++) {
    const worth = worthOf(player);
    let at = start + player;
    for (; at > start && worthOf(order[at - 1]) < worth; at--) order[at] = order[at - 1];
    order[at] = player;
  }
}

function prepare(players: readonly Player[]): Squad {
  const size = players.length;
  const squad = new Squad({
    players,
    ids: players.map(({ id }) => id),
    indexOf: new Map(),
    rows: new Float32Array(size * ROW),
    depth: new Uint8Array(size * POSITIONS.length),
    deadBall: new Uint8Array(size),
    penalties: new Uint8Array(size),
  });
  for (let index = 0; index < size; index++) {
    squad.indexOf.set(squad.ids[index], index);
    fillRow(squad, index);
  }
  const rankBy = (order: Uint8Array, start: number, column: number, outfieldOnly: boolean): void =>
    rank(order, start, size, (player) =>
      outfieldOnly && isKeeper(squad, player) ? 0 : traitOf(squad, player, column),
    );
  for (const position of POSITIONS.keys()) rankBy(squad.depth, position * size, FITS + position, false);
  rankBy(squad.deadBall, 0, SET_PIECES, true);
  rankBy(squad.penalties, 0, PENALTIES, true);
  return squad;
}

const prepared = new WeakMap<readonly Player[], Squad>();

/** A list of players, or any of them, must not change once it has been given to the engine. */
export function squadOf(players: readonly Player[]): Squad {
  let squad = prepared.get(players);
  if (!squad) {
    squad = prepare(players);
    prepared.set(players, squad);
  }
  return squad;
}

/** The squad for one match, with each player better or worse in every position by his rating points of form. */
export function inForm(squad: Squad, form: readonly number[]): Squad {
  const today = new Squad(squad);
  today.rows = squad.rows.slice();
  for (let player = 0; player < squad.ids.length; player++) {
    const points = form[player] ?? 0;
    for (let position = 0; position < POSITIONS.length; position++) {
      today.rows[player * ROW + FITS + position] += points;
      today.rows[player * ROW + OUT_OF_POSITION + position] -= points;
    }
  }
  return today;
}
