import { clamp } from '../engine/contest.ts';
import { bell, diceFrom } from '../engine/dice.ts';
import { generatePlayer, SQUAD_PLACES } from '../squad/generate.ts';
import { generateName } from '../squad/names.ts';
import { lineOf, type Player, ratingOf } from '../squad/player.ts';
import { LINES, type Line, POSITION_FACTS } from '../squad/positions.ts';

const POOL_RATING = 11.5;
/** Far wider than within one club, or there would be no stars to fight over. */
const POOL_SPREAD = 2;
const MAKEWEIGHT_SPREAD = 0.5;

export interface Place {
  number: number;
  positions: Player['positions'];
  line: Line;
}

/** What a drafted squad is made of, the first eleven first. */
export const PLACES: readonly Place[] = SQUAD_PLACES.map(([number, ...positions]) => ({
  number,
  positions,
  line: POSITION_FACTS[positions[0]].line,
}));

/** The level of a brought pool's weakest quarter, so that no made-up player outshines those whom people came for. */
function makeweightRating(brought: readonly Player[]): number {
  return brought.map((player) => ratingOf(player)).sort((a, b) => a - b)[Math.floor(brought.length / 4)];
}

/** All who were brought, and as many generated players as it takes to fill every line of every squad. Best first. */
export function buildPool(seed: string, squads: number, brought: readonly Player[] = []): Player[] {
  const dice = diceFrom(`pool:${seed}`);
  const [middle, spread] = brought.length ? [makeweightRating(brought), MAKEWEIGHT_SPREAD] : [POOL_RATING, POOL_SPREAD];
  const players = [...brought];
  const names = new Set(brought.map(({ name }) => name));
  const freshName = (): string => {
    const name = generateName(dice, new Set());
    return names.has(name) ? freshName() : name;
  };
  for (const line of LINES) {
    const places = PLACES.filter((place) => place.line === line);
    for (
      let count = brought.filter((player) => lineOf(player) === line).length;
      count < squads * places.length;
      count++
    ) {
      const { number, positions } = places[count % places.length];
      const name = freshName();
      names.add(name);
      const rating = clamp(middle + spread * bell(dice), 1, 20);
      players.push(generatePlayer(dice, { id: '', name, number, positions, rating }));
    }
  }
  return players.sort((a, b) => ratingOf(b) - ratingOf(a)).map((player, rank) => ({ ...player, id: `d${rank + 1}` }));
}
