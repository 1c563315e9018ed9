import { mapAttributes, TEMPERAMENT } from './attributes.ts';
import { ATTRIBUTE_GROUPS, blend, type Player, ratingOf } from './player.ts';
import { POSITIONS } from './positions.ts';

const CLOSE_ENOUGH = 0.005;
const MAX_ROUNDS = 12;
const ELEVEN = 11;
const COUNTED = 16;
/** Rating points by which an ordinary player may be better than his own position shows. */
const HIDDEN_TALENT = 1.5;
/** The share of the eleven's rating below which a substitute is brought up. Ordinary benches are above it. */
const WEAKEST_SUBSTITUTE = 0.85;
const OUTFIELD = [...ATTRIBUTE_GROUPS.technical, ...ATTRIBUTE_GROUPS.mental, ...ATTRIBUTE_GROUPS.physical];

function scaled(player: Player, factor: number): Player {
  const { attributes } = player;
  return {
    ...player,
    attributes: mapAttributes((name) =>
      name === TEMPERAMENT ? attributes[name] : Math.round(attributes[name] * factor * 100) / 100,
    ),
  };
}

/** The player's rating, unless that hides him: a star listed in the wrong position, or one good at all that is not rated. */
function worthOf(player: Player): number {
  const elsewhere = Math.max(
    blend(player.attributes, OUTFIELD),
    ...POSITIONS.map((position) => ratingOf(player, position)),
  );
  return Math.max(ratingOf(player), elsewhere - HIDDEN_TALENT);
}

function meanOfBest(worths: readonly number[], count: number): number {
  const best = worths.toSorted((a, b) => b - a).slice(0, count);
  return best.reduce((sum, worth) => sum + worth, 0) / best.length;
}

/** Otherwise five hopeless substitutes would buy a far stronger eleven. */
function withFairBench(players: readonly Player[]): Player[] {
  const worths = players.map(worthOf);
  const eleventh = worths.toSorted((a, b) => b - a)[ELEVEN - 1];
  const least = Math.min(eleventh, WEAKEST_SUBSTITUTE * meanOfBest(worths, ELEVEN));
  const counted = [...players.keys()].sort((a, b) => worths[b] - worths[a]).slice(ELEVEN, COUNTED);
  return players.map((player, index) =>
    counted.includes(index) && worths[index] < least ? scaled(player, least / worths[index]) : player,
  );
}

/** The same squad, stars and weaknesses and all, with its best 16 at this rating. Attributes stop at 1 and 20, so it takes rounds. */
export function scaleSquad(players: readonly Player[], rating: number): Player[] {
  const fair = withFairBench(players);
  let squad = fair;
  let factor = 1;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const reached = meanOfBest(squad.map(worthOf), COUNTED);
    if (Math.abs(reached - rating) < CLOSE_ENOUGH) break;
    factor *= rating / reached;
    squad = fair.map((player) => scaled(player, factor));
  }
  return squad;
}
