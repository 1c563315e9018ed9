import { UNITS } from '../squad/positions.ts';
import { FORMATION_IDS } from '../tactics/formations.ts';
import type { Phase } from '../tactics/role.ts';
import { CHANNELS } from './channels.ts';
import { power } from './contest.ts';
import { runningTotals } from './dice.ts';
import type { ChanceKind } from './events.ts';
import { USUAL_EFFORT } from './layout.ts';
import { kindWeights, OPEN_PLAY_KINDS, pastPress, toChance, upLane } from './manner.ts';
import { offsideRate } from './offside.ts';
import { overloadCounter } from './overloads.ts';
import type { Finish, Tuning } from './tuning.ts';

/** A kind of chance, with how it tends to be finished. */
export interface Attempt extends Finish {
  kind: ChanceKind;
  fromRange: boolean;
  deadBall: boolean;
}

type SteppedFactor =
  | 'carry'
  | 'hurriedControl'
  | 'counter'
  | 'hurriedDrain'
  | 'evasion'
  | 'flanks'
  | 'directControl'
  | 'pressDrain'
  | 'pressFouls'
  | 'attack'
  | 'exposure'
  | 'countered'
  | 'duels'
  | 'fouls'
  | 'cards';

/** The tuning laid out for play: by number where the file goes by name, so that nothing is looked up by a string. */
export class Tables {
  tuning: Tuning;
  /** By route: see `routeOf`. */
  pastPress: Float64Array;
  upLane: Float64Array;
  toChance: Float64Array;
  offside: Float64Array;
  /** By route, running totals over `openPlay`. */
  kinds: Float64Array[];
  openPlay: Attempt[];
  rebound: Attempt;
  corner: Attempt;
  freeKick: Attempt;
  directFreeKick: Attempt;
  /** By channel: how far a strength rests on its job's roles, and what a point of their effort adds. */
  reliance: Float64Array;
  perEffort: Float64Array;
  /** By place in `FORMATION_IDS`, and in `UNITS`. */
  formations: Float64Array;
  drain: Float64Array;
  targets: Float64Array;
  involvement: Record<Phase, Float64Array>;
  countOverloads: ReturnType<typeof overloadCounter>;
  /** The levers' factors: see `stepped`. */
  steps: Record<SteppedFactor, Float64Array>;

  constructor(tuning: Tuning) {
    const { kinds, directFreeKick } = tuning.shots;
    const { reliance, pitchIn, formations } = tuning.strength;
    const { tempo, width, directness, press, mentality, tackling } = tuning.levers;
    const routes = Array.from({ length: ROUTES }, (_, route) => [route >> 2, route & 3]);
    const byRoute = (factor: (tuning: Tuning, manner: number, lane: number) => number): Float64Array =>
      Float64Array.from(routes, ([manner, lane]) => factor(tuning, manner, lane));
    this.tuning = tuning;
    this.pastPress = byRoute(pastPress);
    this.upLane = byRoute(upLane);
    this.toChance = byRoute(toChance);
    this.offside = byRoute(offsideRate);
    this.kinds = routes.map(([manner, lane]) => Float64Array.from(runningTotals(kindWeights(tuning, manner, lane))));
    this.openPlay = OPEN_PLAY_KINDS.map((kind) => attempt(kind, kinds[kind]));
    this.rebound = attempt('rebound', kinds.rebound);
    this.corner = attempt('corner', kinds.corner);
    this.freeKick = attempt('free-kick', kinds['free-kick']);
    this.directFreeKick = attempt('free-kick', directFreeKick, true);
    this.reliance = Float64Array.from(CHANNELS, ({ job }) => reliance[job]);
    this.perEffort = Float64Array.from(CHANNELS, ({ index }) => (1 - pitchIn) / USUAL_EFFORT[index]);
    this.formations = Float64Array.from(FORMATION_IDS, (id) => formations[id]);
    this.drain = Float64Array.from(UNITS, (unit) => tuning.fatigue.units[unit]);
    this.targets = Float64Array.from(UNITS, (unit) => tuning.setPieces.targets[unit]);
    this.involvement = {
      withBall: Float64Array.from(UNITS, (unit) => tuning.duels.involvement.withBall[unit]),
      withoutBall: Float64Array.from(UNITS, (unit) => tuning.duels.involvement.withoutBall[unit]),
    };
    this.countOverloads = overloadCounter(tuning.stations);
    this.steps = {
      carry: byStep(tempo.carry),
      hurriedControl: byStep(tempo.control),
      counter: byStep(tempo.counter),
      hurriedDrain: byStep(tempo.drain),
      evasion: byStep(tempo.evasion),
      flanks: byStep(width.flanks),
      directControl: byStep(directness.control),
      pressDrain: byStep(press.drain),
      pressFouls: byStep(press.fouls),
      attack: byStep(mentality.attack),
      exposure: byStep(mentality.exposure),
      countered: byStep(mentality.counters),
      duels: byStep(tackling.duels),
      fouls: byStep(tackling.fouls),
      cards: byStep(tackling.cards),
    };
  }
}

const ROUTES = 64;

/** One number for a sequence's manner and lane. */
export function routeOf(manner: number, lane: number): number {
  return (manner << 2) | lane;
}

/** The most by which two settings differ, or that they multiply to. */
const MOST_STEPS = 4;

/** A factor applied once for each step of a lever, and undone for each step below zero. */
export function stepped(factor: Float64Array, steps: number): number {
  return factor[MOST_STEPS + steps];
}

function byStep(factor: number): Float64Array {
  return Float64Array.from(
    { length: 2 * MOST_STEPS + 1 },
    (_, index) => power(factor, index) / power(factor, MOST_STEPS),
  );
}

function attempt(kind: ChanceKind, { odds, spread, header, assisted, blocked }: Finish, deadBall = false): Attempt {
  return { kind, odds, spread, header, assisted, blocked, fromRange: deadBall || kind === 'long-shot', deadBall };
}

const tabulated = new WeakMap<Tuning, Tables>();

/** A tuning must not change once it has been given to the engine. */
export function tablesOf(tuning: Tuning): Tables {
  let tables = tabulated.get(tuning);
  if (!tables) {
    tables = new Tables(tuning);
    tabulated.set(tuning, tables);
  }
  return tables;
}
