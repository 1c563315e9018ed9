import type { MatchEvent } from '../engine/events.ts';
import { indexOfSide, otherSide, type Pair, type Side } from '../engine/sides.ts';

/** The side that an event scores a goal for. Shoot-out kicks are not goals. */
export function scoringSide(event: MatchEvent): Side | null {
  if (event.type === 'own-goal') return otherSide(event.side);
  return event.type === 'shot' && event.outcome === 'goal' ? event.side : null;
}

export function scoreOf(events: readonly MatchEvent[]): Pair<number> {
  const score: Pair<number> = [0, 0];
  for (const event of events) {
    const side = scoringSide(event);
    if (side) score[indexOfSide(side)]++;
  }
  return score;
}

/** Null until the first kick. */
export function shootoutOf(events: readonly MatchEvent[]): Pair<number> | null {
  let score: Pair<number> | null = null;
  for (const event of events) {
    if (event.type !== 'shootout-kick') continue;
    score ??= [0, 0];
    if (event.scored) score[indexOfSide(event.side)]++;
  }
  return score;
}
