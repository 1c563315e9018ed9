import { STARTING_RATING } from '../../club/rating.ts';
import { type Player, ratingOf } from '../../squad/player.ts';
import { roundsInSeason } from '../calendar.ts';
import { careerAgeOf, headroomOf, reputedPotentialOf, usualChangeOf } from '../players/curve.ts';
import type { Footballer } from '../players/profile.ts';
import type { WorldRules } from '../rules.ts';
import { atAge, type CareerTuning } from '../tuning.ts';

const ROUND_SUM = 10;

function rounded(cash: number): number {
  return Math.max(1, Math.round(cash / ROUND_SUM)) * ROUND_SUM;
}

/** All that prices go by. It is worked out once, since the market asks in every round and a player seldom changes. */
interface Appraisal {
  tuning: CareerTuning;
  valueARound: number;
  outlook: number;
  /** By the contract's seasons, from one. */
  wages: number[];
}

function appraise(footballer: Footballer, tuning: CareerTuning): Appraisal {
  const { player } = footballer;
  const { value, contracts, growth } = tuning;
  const now = ratingOf(player);
  let headroom = headroomOf(player, reputedPotentialOf(footballer, tuning), tuning);
  const points = now + value.promise * headroom - STARTING_RATING;
  const valueARound = value.usual * value.perPoint ** points * atAge(value.byAge, careerAgeOf(player, tuning));
  const appraisal: Appraisal = { tuning, valueARound, outlook: now, wages: [] };
  for (let season = 0, rating = now, total = 0; season < contracts.longest; season++) {
    total += rating;
    const outlook = total / (season + 1);
    const wage = contracts.wage.usual * contracts.wage.perPoint ** (Math.max(now, outlook) - STARTING_RATING);
    const premium = contracts.shortPremium * (contracts.longest - 1 - season);
    appraisal.outlook = outlook;
    appraisal.wages.push(Math.max(contracts.wage.least, rounded(wage * (1 + premium))));
    rating += usualChangeOf(player, tuning, season) + growth.pull * headroom;
    headroom *= 1 - growth.pull;
  }
  return appraisal;
}

/** His potential changes only when he ages, which makes him a new `Player`. */
const appraisals = new WeakMap<Player, Appraisal>();

function appraisalOf(footballer: Footballer, tuning: CareerTuning): Appraisal {
  let appraisal = appraisals.get(footballer.player);
  if (appraisal?.tuning !== tuning) {
    appraisal = appraise(footballer, tuning);
    appraisals.set(footballer.player, appraisal);
  }
  return appraisal;
}

/** What he is worth. It takes no account of his contract, so nothing is gained by letting one run down. */
export function marketValueOf(footballer: Footballer, rules: WorldRules, tuning: CareerTuning): number {
  return rounded(appraisalOf(footballer, tuning).valueARound * roundsInSeason(rules));
}

/** The mean rating that the world expects of him over the longest contract. */
export function outlookOf(footballer: Footballer, tuning: CareerTuning): number {
  return appraisalOf(footballer, tuning).outlook;
}

/** What he asks a round. A rising player charges for what he will become, and a fading one for what he is. */
export function wageFor(footballer: Footballer, seasons: number, tuning: CareerTuning): number {
  return appraisalOf(footballer, tuning).wages[seasons - 1];
}

export function wageCapOf({ wageCap }: WorldRules, tuning: CareerTuning): number {
  return tuning.contracts.cap[wageCap];
}
