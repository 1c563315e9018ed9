import { positionFit } from '../tactics/fit.ts';
import { ELEVEN } from '../tactics/formations.ts';
import { EVEN_TEMPER, mapAttributes, TEMPERAMENT } from './attributes.ts';
import {
  ATTRIBUTE_GROUPS,
  type Attributes,
  blend,
  KEY_ATTRIBUTES,
  type Player,
  ratingOf,
  squadRating,
} from './player.ts';
import { POSITION_FACTS, POSITIONS } from './positions.ts';

const CLOSE_ENOUGH = 0.005;
const MAX_ROUNDS = 12;
const COUNTED = 16;
/** Rating points by which an ordinary player may be better than his own position shows. */
const HIDDEN_TALENT = 1.5;
/** How much stronger than the best 16 the best eleven may be. Ordinary squads are well inside it. */
const MOST_TOP_HEAVY = 1.04;
/** How far a squad's mean stamina may be above its rating, and its mean temper below the usual. Neither is rated. */
const LEEWAY = 1.5;
const OUTFIELD = [...ATTRIBUTE_GROUPS.technical, ...ATTRIBUTE_GROUPS.mental, ...ATTRIBUTE_GROUPS.physical];

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function scaled(player: Player, factor: number): Player {
  const { attributes } = player;
  return {
    ...player,
    attributes: mapAttributes((name) =>
      name === TEMPERAMENT ? attributes[name] : hundredths(attributes[name] * factor),
    ),
  };
}

/** A star listed first in the wrong position is put in his right one. */
function inBestPosition(player: Player): Player {
  const best = player.positions.reduce((one, other) => (ratingOf(player, other) > ratingOf(player, one) ? other : one));
  if (ratingOf(player, best) - ratingOf(player) <= 1) return player;
  return { ...player, positions: [best, ...player.positions.filter((position) => position !== best)] };
}

/** Makes a player's rating show what he is, when he is far better out of position or at all that is not rated. */
function unmasked(listed: Player): Player {
  const player = inBestPosition(listed);
  const elsewhere = Math.max(
    blend(player.attributes, OUTFIELD),
    ...POSITIONS.map((position) => positionFit(player, position)),
  );
  const hidden = elsewhere - HIDDEN_TALENT - ratingOf(player);
  if (hidden <= 0) return player;
  const rated = KEY_ATTRIBUTES[POSITION_FACTS[player.positions[0]].unit];
  return {
    ...player,
    attributes: mapAttributes((name) => hundredths(player.attributes[name] + (rated.includes(name) ? hidden : 0))),
  };
}

function meanOfBest(worths: readonly number[], count: number): number {
  const best = worths.toSorted((a, b) => b - a).slice(0, count);
  return best.reduce((sum, worth) => sum + worth, 0) / best.length;
}

/** Brings the weakest of the best 16 up just far enough. Otherwise a few hopeless players would buy a far stronger eleven. */
function withFairBench(players: readonly Player[]): Player[] {
  const worths = players.map((player) => ratingOf(player));
  const counted = [...players.keys()].sort((a, b) => worths[b] - worths[a]).slice(0, COUNTED);
  const isTopHeavy = (least: number): boolean => {
    const raised = counted.map((index) => Math.max(least, worths[index]));
    return meanOfBest(raised, ELEVEN) > MOST_TOP_HEAVY * meanOfBest(raised, COUNTED);
  };
  let least = 0;
  while (isTopHeavy(least)) least += 0.1;
  return players.map((player, index) =>
    counted.includes(index) && worths[index] < least ? scaled(player, least / worths[index]) : player,
  );
}

/** Shifts everyone alike, so that who runs longest and who fouls most stays as it was. */
function withFairHabits(players: Player[], rating: number): Player[] {
  const meanOfHighest = (value: (player: Player) => number): number => meanOfBest(players.map(value), COUNTED);
  const fitter = Math.max(0, meanOfHighest(({ attributes }) => attributes.stamina) - rating - LEEWAY);
  const calmer = Math.max(0, EVEN_TEMPER - LEEWAY + meanOfHighest(({ attributes }) => -attributes.aggression));
  if (fitter + calmer === 0) return players;
  const shifts: Partial<Attributes> = { stamina: -fitter, aggression: calmer };
  return players.map((player) => ({
    ...player,
    attributes: mapAttributes((name) => hundredths(player.attributes[name] + (shifts[name] ?? 0))),
  }));
}

/** Attributes stop at 1 and 20, so it takes rounds. */
function atRating(players: Player[], rating: number): Player[] {
  let squad = players;
  let factor = 1;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const reached = squadRating(squad);
    if (Math.abs(reached - rating) < CLOSE_ENOUGH) break;
    factor *= rating / reached;
    squad = players.map((player) => scaled(player, factor));
  }
  return squad;
}

/** The same squad, stars and weaknesses and all, with its best 16 at this rating. */
export function scaleSquad(players: readonly Player[], rating: number): Player[] {
  // Scaling a weak squad up also scales up what its ratings hide, so the players are looked at again afterwards.
  const roughly = atRating(players.map(unmasked), rating);
  return withFairHabits(atRating(withFairBench(roughly.map(unmasked)), rating), rating);
}
