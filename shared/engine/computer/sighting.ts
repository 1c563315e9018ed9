import type { Phase } from '../../tactics/role.ts';
import type { Lineup, MatchEvent } from '../events.ts';
import type { Side } from '../sides.ts';

/** A side as anyone in the ground sees it. */
export interface Sighting extends Record<Phase, Lineup> {
  /** Those in the line-ups who have left the pitch and not been replaced. */
  gone: string[];
}

/** From the public events before a tick. Null before kick-off. */
export function sightingOf(events: readonly MatchEvent[], side: Side, beforeTick: number): Sighting | null {
  let shapes: Record<Phase, Lineup> | null = null;
  const gone: string[] = [];
  for (const event of events) {
    if (event.tick >= beforeTick) break;
    if (event.type === 'shape' && event.side === side) shapes = event;
    else if (event.type === 'substitution' && event.side === side && shapes) {
      const { withBall, withoutBall }: Record<Phase, Lineup> = shapes;
      shapes = { withBall: replaced(withBall, event), withoutBall: replaced(withoutBall, event) };
    } else if ((event.type === 'injury' || (event.type === 'card' && event.card !== 'yellow')) && event.side === side)
      gone.push(event.player);
  }
  if (!shapes) return null;
  const { withBall, withoutBall } = shapes;
  return { withBall, withoutBall, gone: gone.filter((id) => withBall.players.includes(id)) };
}

function replaced({ formation, players, stations }: Lineup, { player, on }: { player: string; on: string }): Lineup {
  return { formation, players: players.map((id) => (id === player ? on : id)), stations };
}
