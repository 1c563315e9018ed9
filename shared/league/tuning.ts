import { z } from 'zod';
import type { Economy } from '../club/economy.ts';
import type { Tuning } from '../engine/tuning.ts';
import { MAX_SQUAD, MIN_SQUAD } from '../squad/player.ts';
import { MAX_DIVISIONS, WAGE_CAPS } from './rules.ts';

const amount = z.number().min(0);
const positive = z.number().positive();
const count = z.int().min(1);
const share = z.number().min(0).max(1);
const rating = z.number().min(1).max(20);
const byDivision = z.array(amount).length(MAX_DIVISIONS);

/** No table changes after this age. */
const OLDEST = 45;

/** Written as the ages at which the figure changes, and read as a figure for every age. */
function byAge(figure: z.ZodNumber): z.ZodType<number[]> {
  return z
    .record(z.string().regex(/^\d\d$/), figure)
    .refine((table) => Object.keys(table).length > 0, 'must list an age')
    .refine((table) => Object.keys(table).every((age) => Number(age) <= OLDEST), `must list no age over ${OLDEST}`)
    .transform((table) => {
      let [current] = Object.values(table);
      return Array.from({ length: OLDEST + 1 }, (_, age) => (current = table[age] ?? current));
    });
}

export function atAge(table: readonly number[], age: number): number {
  return table[Math.min(age, OLDEST)];
}

const shape = z.strictObject({
  matches: z.strictObject({
    yellowsForABan: count,
    injuryMatches: z.array(count).min(1),
    tirednessKept: share,
    fewestAvailable: z.int().min(MIN_SQUAD),
    restMargin: amount,
  }),
  form: z.strictObject({
    perPoint: amount,
    most: amount,
    lastsRounds: count,
    unpaid: z.strictObject({ perRound: amount, most: amount }),
  }),
  money: z.strictObject({
    startingCash: amount,
    broadcast: byDivision,
    gate: byDivision,
    gatePerStadiumLevel: amount,
    gatePerPoint: z.number().min(0).max(0.7),
    moodPace: share,
    support: z.strictObject({ perPlace: positive, pace: share }),
    firstPrize: byDivision,
    lastPrize: byDivision,
    cupWin: amount,
    reserve: amount,
    ownersShare: share,
  }),
  growth: z.strictObject({
    curve: byAge(z.number()),
    legs: byAge(z.number()),
    keepersLag: z.strictObject({ from: count, years: z.int().min(0) }),
    pull: share,
    luck: amount,
    minutes: z.strictObject({ upToAge: count, usualShare: share, gain: amount }),
    sessions: byAge(z.int().min(0)),
    retirement: z.strictObject({ outfield: byAge(share), keeper: byAge(share), youngestForPeople: count }),
  }),
  newcomers: z.strictObject({
    firstAges: z.array(count).min(1),
    potential: z.strictObject({ spread: amount, giftedShare: share, gift: amount }),
    academy: z.strictObject({
      prospectsASeason: positive,
      rating,
      upgradeShare: amount,
      mostWaiting: count,
      oldest: count,
    }),
    freeAgents: z.strictObject({
      perClub: amount,
      fewest: count,
      peak: rating,
      spread: amount,
      youngest: count,
      oldest: count,
    }),
    trialist: z.strictObject({ rating, age: count }),
  }),
  scouting: z.strictObject({ error: z.array(amount).min(1), publicError: amount }),
  contracts: z.strictObject({
    longest: count,
    usual: count,
    wage: z.strictObject({ usual: positive, perPoint: positive, least: count }),
    firstWages: share,
    shortPremium: amount,
    cap: z.record(z.enum(WAGE_CAPS), count),
    payOff: share,
  }),
  value: z.strictObject({ usual: positive, perPoint: positive, promise: share, byAge: byAge(positive) }),
  market: z.strictObject({
    mostBids: count,
    mostOffers: count,
    mostInATrade: count,
    offerRounds: count,
    asking: z.strictObject({ least: positive, most: positive }),
    premiums: z
      .array(z.strictObject({ best: count, premium: amount }))
      .transform((all) => all.toSorted((a, b) => a.best - b.best)),
    fairGap: share,
    favours: amount,
    dealsAPair: count,
  }),
  computer: z.strictObject({
    openingRounds: count,
    visits: count,
    squad: z.strictObject({ usual: count, most: count }),
    reach: z.strictObject({ full: amount, short: amount }),
    backup: share,
    spare: share,
    wageShare: positive,
    savingsShare: amount,
    thrift: amount,
    misjudgement: amount,
    bids: count,
    buildingShare: share,
    stars: count,
    keyPlayers: count,
    lengths: byAge(count),
    leastGain: amount,
    premium: amount,
    keenest: positive,
    margin: amount,
    topWage: z.strictObject({ star: positive, other: positive }),
    restless: byAge(share),
    starsRestless: share,
    sessions: z.int().min(0),
    keepsRounds: amount,
  }),
});

export type CareerTuning = z.infer<typeof shape>;

/** Pairs of figures of which the first may not be the larger, with their names in the file. */
function orderedPairsOf({ contracts, newcomers, market, computer }: CareerTuning): [string, number, string, number][] {
  const { freeAgents } = newcomers;
  const lowestCap = Math.min(...Object.values(contracts.cap));
  return [
    ['contracts.usual', contracts.usual, 'contracts.longest', contracts.longest],
    [`${MAX_SQUAD} times contracts.wage.least`, MAX_SQUAD * contracts.wage.least, 'any of contracts.cap', lowestCap],
    ['newcomers.freeAgents.youngest', freeAgents.youngest, 'newcomers.freeAgents.oldest', freeAgents.oldest],
    ['market.asking.least', market.asking.least, '1', 1],
    ['1', 1, 'market.asking.most', market.asking.most],
    ['computer.squad.usual', computer.squad.usual, 'computer.squad.most', computer.squad.most],
  ];
}

export const careerTuningSchema = shape.superRefine((tuning, context) => {
  for (const [smaller, small, larger, large] of orderedPairsOf(tuning)) {
    if (small > large) context.addIssue(`${smaller} must not be more than ${larger}.`);
  }
});

/** The three files of `tuning/`. */
export interface LeagueTuning {
  engine: Tuning;
  economy: Economy;
  careers: CareerTuning;
}
