import type { MatchEvent } from '../../shared/engine/events.ts';
import { indexOfSide, type Side } from '../../shared/engine/sides.ts';
import type { Programme } from '../../shared/view/record.ts';
import { scoringSide } from '../../shared/view/score.ts';

export function isGoal(event: MatchEvent): boolean {
  return scoringSide(event) !== null;
}

export function isSendingOff(event: MatchEvent): boolean {
  return event.type === 'card' && event.card !== 'yellow';
}

/** Goals, cards, injuries and substitutions: what a newspaper would list under the score. */
export function isIncident(event: MatchEvent): boolean {
  return isGoal(event) || event.type === 'card' || event.type === 'injury' || event.type === 'substitution';
}

/** The side in whose column an event belongs. */
export function columnOf(event: MatchEvent): Side | null {
  return scoringSide(event) ?? ('side' in event ? event.side : null);
}

export function playerName(programme: Pick<Programme, 'teams'>, side: Side, id: string): string {
  return programme.teams[indexOfSide(side)].players.find((player) => player.id === id)?.name ?? id;
}
