import { ATTRIBUTES, type Attribute, KEY_ATTRIBUTES, type Player, skillOf } from '../squad/player.ts';
import { POSITION_FACTS, POSITIONS } from '../squad/positions.ts';
import { positionPenalty } from '../tactics/fit.ts';
import { attributesFor } from '../tactics/job-ability.ts';
import { CHANNELS } from './channels.ts';
import { fractions } from './sheet.ts';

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
  /** By player: the rating points by which he is better or worse in every position, in one match. */
  form: readonly number[];

  constructor(from: Squad) {
    this.players = from.players;
    this.ids = from.ids;
    this.indexOf = from.indexOf;
    this.rows = from.rows;
    this.depth = from.depth;
    this.deadBall = from.deadBall;
    this.penalties = from.penalties;
    this.form = from.form;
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
  return squad.rows[player * ROW + FITS + position] + squad.form[player];
}

export function penaltyAt(squad: Squad, player: number, position: number): number {
  return squad.rows[player * ROW + OUT_OF_POSITION + position] - squad.form[player];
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

function placesOf(names: readonly Attribute[]): number[] {
  return names.map((name) => ATTRIBUTES.indexOf(name));
}

const [OUTFIELD_JOBS, KEEPER_JOBS] = [false, true].map((keeper) =>
  CHANNELS.map(({ job }) => placesOf(attributesFor(job, keeper))),
);
const RATED_BY = POSITIONS.map((position) => placesOf(KEY_ATTRIBUTES[POSITION_FACTS[position].unit]));
/** What each place in `POSITIONS` costs a player who is a natural only in this one. */
const PENALTIES_OF = new Map(
  POSITIONS.map((natural) => [
    natural,
    POSITIONS.map((position) => positionPenalty({ positions: [natural] }, position)),
  ]),
);

/** The attributes of the player in hand. Finding each by its name for every rating took most of a match's start. */
const values = new Float64Array(ATTRIBUTES.length);

function meanAt(places: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < places.length; index++) sum += values[places[index]];
  return sum / places.length;
}

/** The same figures as `jobAbility`, `positionPenalty` and `ratingOf` give. */
function workOutRow(rows: Float32Array, start: number, player: Player): void {
  const { attributes, positions } = player;
  for (let place = 0; place < ATTRIBUTES.length; place++) values[place] = attributes[ATTRIBUTES[place]];
  rows.set(traitsOf(player), start);
  const jobs = positions[0] === 'GK' ? KEEPER_JOBS : OUTFIELD_JOBS;
  for (let channel = 0; channel < jobs.length; channel++) rows[start + ABILITIES + channel] = meanAt(jobs[channel]);
  const naturals = positions.map((natural) => PENALTIES_OF.get(natural) as number[]);
  for (let column = 0; column < POSITIONS.length; column++) {
    let penalty = naturals[0][column];
    for (let other = 1; other < naturals.length; other++) penalty = Math.min(penalty, naturals[other][column]);
    rows[start + OUT_OF_POSITION + column] = penalty;
    rows[start + FITS + column] = meanAt(RATED_BY[column]) - penalty;
  }
}

/**
 * A league's squad changes by one player at a time, so the others' rows are copied from the squad as it was. That is
 * found by its first or its last player, since an entry for every player would slow the start of every match.
 */
const lastSquads = new WeakMap<Player, Squad>();

function fillRows(squad: Squad): void {
  const { rows, players } = squad;
  const ends = [players[0], players[players.length - 1]];
  const last = lastSquads.get(ends[0]) ?? lastSquads.get(ends[1]);
  for (const end of ends) if (end) lastSquads.set(end, squad);
  for (let index = 0; index < players.length; index++) {
    const was = last?.indexOf.get(players[index].id);
    if (last && was !== undefined && last.players[was] === players[index]) {
      for (let column = 0; column < ROW; column++) rows[index * ROW + column] = last.rows[was * ROW + column];
    } else workOutRow(rows, index * ROW, players[index]);
  }
}

/** A player's place is a byte. */
const MOST_PLAYERS = 256;
/** Of the players ranked so far, the best first. */
const worths = new Float32Array(MOST_PLAYERS);

/**
 * Writes the players' places into `order` from `start`, the best first. Equals keep their order. A league does this
 * for every position of every side, and `sort` would take several times as long.
 */
function rank(squad: Squad, order: Uint8Array, start: number, column: number, outfieldOnly: boolean): void {
  for (let player = 0; player < squad.ids.length; player++) {
    const worth = outfieldOnly && isKeeper(squad, player) ? 0 : traitOf(squad, player, column);
    let at = player;
    for (; at > 0 && worths[at - 1] < worth; at--) {
      worths[at] = worths[at - 1];
      order[start + at] = order[start + at - 1];
    }
    worths[at] = worth;
    order[start + at] = player;
  }
}

const NO_FORM = fractions(MOST_PLAYERS);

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
    form: NO_FORM,
  });
  for (let index = 0; index < size; index++) squad.indexOf.set(squad.ids[index], index);
  fillRows(squad);
  for (const position of POSITIONS.keys()) rank(squad, squad.depth, position * size, FITS + position, false);
  rank(squad, squad.deadBall, 0, SET_PIECES, true);
  rank(squad, squad.penalties, 0, PENALTIES, true);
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

export function inForm(squad: Squad, form: readonly number[]): Squad {
  const points = NO_FORM.slice(0, squad.ids.length);
  for (let player = 0; player < points.length; player++) points[player] = form[player] ?? 0;
  const today = new Squad(squad);
  today.form = points;
  return today;
}
