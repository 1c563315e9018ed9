import { isKeeper, lineOf, type Player, ratingOf } from '../squad/player.ts';
import { LINES, type Line } from '../squad/positions.ts';
import { OUTFIELD, shortOfEleven } from './eleven.ts';
import { FULL_SQUAD } from './limits.ts';

const ELEVEN: Record<Line, number> = { GK: 1, DF: 4, MF: 4, FW: 2 };

/**
 * The best, in the file's order, with room for any stand-ins. For every full squad that they could make, a whole eleven
 * is kept first, however weak. Between equals, the line with the least cover keeps its player.
 */
export function keepBest(players: readonly Player[], most: number): Player[] {
  const room = most - shortOfEleven(players);
  if (players.length <= room) return [...players];
  const elevens = Math.floor(most / FULL_SQUAD);
  const ranked = LINES.flatMap((line) =>
    players
      .filter((player) => lineOf(player) === line)
      .map((player) => ({ player, rating: Math.round(ratingOf(player) * 100) }))
      .sort((a, b) => b.rating - a.rating)
      .map(({ player, rating }, rank) => ({ player, rating, depth: (rank + 1) / ELEVEN[line] })),
  ).sort((a, b) => b.rating - a.rating || a.depth - b.depth);
  const assured = ranked.filter(({ depth }) => depth <= elevens);
  const outfield = ranked.filter(({ player }) => !isKeeper(player)).slice(0, OUTFIELD);
  const kept = new Set([...new Set([...assured, ...outfield, ...ranked])].slice(0, room).map(({ player }) => player));
  return players.filter((player) => kept.has(player));
}
