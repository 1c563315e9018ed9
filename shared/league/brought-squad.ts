import { STARTING_RATING } from '../club/rating.ts';
import { mapAttributes, TEMPERAMENT } from '../squad/attributes.ts';
import { mean, sum } from '../squad/averages.ts';
import { scaleSquad } from '../squad/level.ts';
import { type Player, ratingOf } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { positionFit } from '../tactics/fit.ts';
import { ELEVEN } from '../tactics/formations.ts';
import { careerAgeOf } from './players/curve.ts';
import { atAge, type CareerTuning } from './tuning.ts';

// Levelling makes squads equal for one match. In a league, wages follow the first position, growth follows age, and a
// star can be traded for several good players. A squad's file can say anything about all three.

/** The players by whom a squad is rated. */
const RATED = 16;
/** Rating points by which another position must suit a player better to become his first. */
const BETTER_ELSEWHERE = 1;
/** A generated squad's is about 25. */
const LEAST_MEAN_AGE = 24;
/** A player who is older counts as this old, or a few veterans would excuse a side of teenagers. */
const OLDEST_COUNTED = 28;
/** Of the rated players together, in values of a middling one aged 26. A generated squad's is about 21. */
const MOST_VALUE = 28;
const NARROWING_STEP = 0.05;

function bestOf(players: readonly Player[], count: number): Player[] {
  return players.toSorted((a, b) => ratingOf(b) - ratingOf(a)).slice(0, count);
}

/** Or a striker who is listed as a goalkeeper would play for a poor goalkeeper's wage. */
export function inBestPosition(player: Player): Player {
  const best = POSITIONS.reduce((one, next) => (positionFit(player, next) > positionFit(player, one) ? next : one));
  if (positionFit(player, best) <= ratingOf(player) + BETTER_ELSEWHERE) return player;
  return { ...player, positions: [best, ...player.positions.filter((position) => position !== best)] };
}

/** A squad that is too young, or whose best players are, is made older, every player by the same years. */
function withLeastMeanAge(players: readonly Player[]): Player[] {
  const meanAgeOf = (some: readonly Player[]): number => mean(some.map(({ age }) => Math.min(age, OLDEST_COUNTED)));
  const youngest = Math.min(...[ELEVEN, RATED, players.length].map((count) => meanAgeOf(bestOf(players, count))));
  const years = Math.max(0, Math.ceil(LEAST_MEAN_AGE - youngest));
  return players.map((player) => ({ ...player, age: player.age + years }));
}

/** Value rises steeply with rating, so the rated players are drawn towards their mean until they are worth no more than is fair. */
function withValueLimited(players: readonly Player[], tuning: CareerTuning): Player[] {
  const { perPoint, byAge } = tuning.value;
  const rated = bestOf(players, RATED);
  const middle = mean(rated.map((player) => ratingOf(player)));
  const valueAt = (kept: number): number =>
    sum(rated.map((each) => perPoint ** (kept * (ratingOf(each) - middle)) * atAge(byAge, careerAgeOf(each, tuning))));
  let kept = 1;
  while (kept > NARROWING_STEP && valueAt(kept) > MOST_VALUE) kept -= NARROWING_STEP;
  if (kept === 1) return [...players];
  const narrowed = players.map((player) => {
    if (!rated.includes(player)) return player;
    const factor = kept + ((1 - kept) * middle) / ratingOf(player);
    const attributes = mapAttributes((name) => player.attributes[name] * (name === TEMPERAMENT ? 1 : factor));
    return { ...player, attributes };
  });
  return scaleSquad(narrowed, STARTING_RATING);
}

/** Levelled on the pitch, and for the seasons to come. */
export function levelledForLeague(players: readonly Player[], tuning: CareerTuning): Player[] {
  return withValueLimited(withLeastMeanAge(scaleSquad(players, STARTING_RATING)), tuning);
}
