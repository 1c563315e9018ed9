import { MAX_SQUAD } from '../squad/player.ts';
import { CHANNELS } from './channels.ts';

/** The first value of a field that holds fractions. From a whole number, V8 would have to lay the object out again. */
export const FRACTION = 0.5;

/** Zeros in an array that V8 already stores as doubles. Converting an integer array later would deoptimise its readers. */
export function fractions(length: number): number[] {
  const array: number[] = [];
  while (array.length < length) array.push(FRACTION);
  return array.fill(0);
}

/** How a side's players differ from each other in a duel, as factors on its odds. */
export class Duellers {
  /** By player. */
  edges: number[];
  /** By lane: the mean edge of those who play there. */
  lanes: number[];

  constructor(from: Duellers) {
    this.edges = from.edges.slice();
    this.lanes = from.lanes.slice();
  }
}

/** A side's strengths, on the scale of one player. The match's model fills it in whenever the eleven changes. */
export class Sheet {
  /** By channel. */
  strength: number[];
  /** The eleven's general quality, when fresh. */
  general: number;
  keeper: number;
  /**
   * What the players are made for, as factors that favour one manner by as much as they hold back its opposite:
   * long balls over short, flanks over the centre, pressing over standing off, and a high line over a deep one.
   */
  longBalls: number;
  flanks: number;
  pressing: number;
  highLine: number;
  attackers: Duellers;
  defenders: Duellers;
  onPitch: number;
  /** By player: fitness lost to a minute's load. */
  drain: number[];
  /** The share of all strengths lost to a minute's load. */
  fade: number;

  constructor(from: Sheet) {
    this.strength = from.strength.slice();
    this.general = from.general;
    this.keeper = from.keeper;
    this.longBalls = from.longBalls;
    this.flanks = from.flanks;
    this.pressing = from.pressing;
    this.highLine = from.highLine;
    this.attackers = new Duellers(from.attackers);
    this.defenders = new Duellers(from.defenders);
    this.onPitch = from.onPitch;
    this.drain = from.drain.slice();
    this.fade = from.fade;
  }
}

const NO_STRENGTH = fractions(CHANNELS.length);
const NO_DRAIN = fractions(MAX_SQUAD);
const NO_EDGES = fractions(MAX_SQUAD).fill(1);

export function blankSheet(squadSize: number): Sheet {
  const even = { edges: NO_EDGES.slice(0, squadSize), lanes: NO_EDGES.slice(0, 3) };
  return new Sheet({
    strength: NO_STRENGTH,
    general: FRACTION,
    keeper: FRACTION,
    longBalls: FRACTION,
    flanks: FRACTION,
    pressing: FRACTION,
    highLine: FRACTION,
    attackers: even,
    defenders: even,
    onPitch: 0,
    drain: NO_DRAIN.slice(0, squadSize),
    fade: FRACTION,
  });
}

/** The share of his strength that a player has left. `cost` is what no fitness at all would take away. */
export function condition(cost: number, fitness: number): number {
  return 1 - cost * (1 - fitness);
}
