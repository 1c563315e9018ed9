import { mapAttributes, TEMPERAMENT } from './attributes.ts';
import { type Player, squadRating } from './player.ts';

const CLOSE_ENOUGH = 0.005;
const MAX_ROUNDS = 12;

function scaled(player: Player, factor: number): Player {
  const { attributes } = player;
  return {
    ...player,
    attributes: mapAttributes((name) =>
      name === TEMPERAMENT ? attributes[name] : Math.round(attributes[name] * factor * 100) / 100,
    ),
  };
}

/** The same squad, stars and weaknesses and all, with its best 16 at this rating. Attributes stop at 1 and 20, so it takes rounds. */
export function scaleSquad(players: readonly Player[], rating: number): Player[] {
  let squad = [...players];
  let factor = 1;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const reached = squadRating(squad);
    if (Math.abs(reached - rating) < CLOSE_ENOUGH) break;
    factor *= rating / reached;
    squad = players.map((player) => scaled(player, factor));
  }
  return squad;
}
