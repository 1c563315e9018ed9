import { z } from 'zod';
import { UNITS } from '../squad/positions.ts';
import { FORMATION_IDS } from '../tactics/formations.ts';
import { JOBS, PHASES } from '../tactics/role.ts';
import { THIRDS } from '../tactics/zones.ts';
import { CHANCE_KINDS } from './events.ts';

const factor = z.number().min(0.001).max(100);
const amount = z.number().min(0).max(100);
const share = z.number().min(0).max(1);
const slope = z.number().min(0).max(0.05);
const exponent = z.number().min(0).max(4).multipleOf(0.25);

function each<const K extends string, S extends z.ZodType>(keys: readonly K[], value: S): Record<K, S> {
  return Object.fromEntries(keys.map((key) => [key, value])) as Record<K, S>;
}

const { strictObject: group } = z;
const contest = { odds: factor, n: exponent };
const byScore = z.array(factor).length(5);
const formations = group(each(FORMATION_IDS, factor));
const finish = { odds: factor, ...each(['spread', 'header', 'assisted', 'blocked'], share) };
const chanceKind = group({ ...finish, ...each(['weight', 'centre', 'flank'], factor) });

const forecast = group({
  ...each(
    ['goals', 'home', 'shortHanded', 'manUp', 'leading', 'trailing', 'prior', 'tiredness', 'draw', 'extraTime'],
    factor,
  ),
  ...each(['quality', 'late'], share),
});

/** The shape and bounds of `tuning/engine.yaml`, where each coefficient is explained. */
export const tuningSchema = group({
  strength: group({
    ...each(['offset', 'home', 'coasting'], factor),
    shortHanded: group(each(PHASES, factor)),
    dayForm: slope,
    leanings: group({ slope: amount, most: z.number().min(1).max(4) }),
    pitchIn: z.number().min(0.05).max(1),
    reliance: group(each([...JOBS.withBall, ...JOBS.withoutBall], z.number().min(0).max(0.99))),
    formations,
  }),
  stations: group({
    thirds: group(
      each(
        THIRDS,
        group({
          ...contest,
          steepness: factor,
          spare: z.number().min(-3).max(3),
          fromFlanks: share,
          local: exponent,
        }),
      ),
    ),
    seeking: exponent,
    flank: z.number().min(0.1).max(0.45),
    pairing: group({ n: exponent, most: z.number().min(1).max(4) }),
  }),
  duels: group({
    ...each(['offset', 'marked', 'freed'], factor),
    ...each(['n', 'shotN'], exponent),
    most: z.number().min(1).max(4),
    involvement: group(each(PHASES, group({ ...each(UNITS, factor), keeper: z.literal(0) }))),
  }),
  fatigue: group({
    ...each(['perMinute', 'stamina', 'travelDrain', 'travelGap', 'roleRunning'], slope),
    ...each(['breakMinutes', 'freeTravel'], amount),
    cost: z.number().min(0).max(0.8),
    usualStamina: z.number().min(1).max(20),
    units: group(each(UNITS, factor)),
  }),
  levers: group({
    tempo: group({ sequences: share, ...each(['carry', 'control', 'counter', 'drain', 'evasion'], factor) }),
    width: group({ flanks: factor }),
    directness: group({ long: share, step: share, control: factor }),
    line: group({ high: share, step: share }),
    press: group({ pressed: share, step: share, drain: factor, fouls: factor }),
    mentality: group(each(['attack', 'exposure', 'counters'], factor)),
    tackling: group(each(['duels', 'fouls', 'cards'], factor)),
  }),
  play: group({
    sequences: z.number().min(1).max(4),
    /** Without it, a goal kick takes as long as any other restart. */
    goalKick: group({ waitS: z.int().min(0).max(30), spanS: z.int().min(0).max(6) }).optional(),
    ball: group(contest),
    press: group({ ...contest, ...each(['long', 'pressed', 'overPress', 'stranded'], factor) }),
    lane: group({
      ...contest,
      ...each(
        [
          'flankChoice',
          'favoured',
          'predictable',
          'covered',
          'uncovered',
          'pressBeaten',
          'squeezed',
          'touchline',
          'counter',
        ],
        factor,
      ),
    }),
    chance: group({ ...contest, ...each(['flank', 'splitLine', 'inBehind', 'headedAway', 'counter'], factor) }),
    counter: group({ ...contest, robbed: factor }),
    offside: group({ rate: share, highLine: factor, long: factor }),
  }),
  state: group({
    ...each(['urgency', 'appetite', 'space'], byScore),
    opening: z.number().min(0).max(0.9),
    ...each(['late', 'settle', 'extraTime'], factor),
  }),
  shots: group({
    ...each(['shooterN', 'markingN', 'keeperN'], exponent),
    kinds: group(
      each(
        CHANCE_KINDS.filter((kind) => kind !== 'penalty'),
        chanceKind,
      ),
    ),
    directFreeKick: group(finish),
    ...each(['highLineThroughBall', 'blocked'], factor),
    ...each(['saved', 'woodwork', 'rebound'], share),
    penalty: group({ ...contest, ...each(['xg', 'saved', 'woodwork'], share) }),
    shootout: group({ odds: z.number().min(0.1).max(10), n: exponent }),
  }),
  setPieces: group({
    ...each(['cornerFromAttack', 'cornerFromShot', 'direct', 'ownGoal'], share),
    ...each(['corner', 'freeKick'], group(contest)),
    targets: group({ ...each(UNITS, z.number().min(0.01).max(1)), keeper: share }),
  }),
  discipline: group({
    ...each(['foul', 'byAttacker', 'keeperFoul', 'yellow', 'patience', 'red', 'denial'], share),
    temper: group({ tired: amount, late: amount, behind: factor }),
    penalty: z.number().min(0).max(0.5),
    aggression: slope,
    ...each(['booked', 'cynical', 'secondYellow', 'away'], factor),
  }),
  injuries: group({ fromFoul: share, strain: share, tired: amount }),
  stoppage: group({
    periods: z.array(amount).length(4),
    ...each(['goal', 'substitution', 'card', 'injury', 'penalty'], amount),
    most: z.int().min(1).max(20),
  }),
  classic: group({
    sums: group({ chance: factor, perPoint: slope, home: amount, settle: factor }),
    lines: group({
      ...each(['offset', 'home', 'settle', 'shortHanded'], factor),
      tiredN: exponent,
      outOfLine: amount,
      allowance: group(each(['midfield', 'attack', 'defence'], factor)),
      ...each(['ball', 'chance'], group(contest)),
      keeperN: exponent,
      formations,
    }),
  }),
  forecast: group(each(['possession', 'lines', 'sums'], forecast)),
  league: group({ rating: z.number().min(1).max(20), spread: amount, skew: share }),
});

export type Tuning = z.infer<typeof tuningSchema>;
export type Finish = Tuning['shots']['directFreeKick'];
