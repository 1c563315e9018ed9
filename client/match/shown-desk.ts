import { useRef } from 'react';
import type { Desk } from '../../shared/view/desk.ts';
import type { Report, ReportedPlayer } from '../../shared/view/report-types.ts';

/** Whether a desk knows of an injury, a red card or the end of play that the pitch has yet to show. */
export function runsAhead(desk: Desk | null, phase: Report['phase'], players: readonly ReportedPlayer[]): boolean {
  if (!desk) return phase !== 'shootout' && phase !== 'over';
  const gone = [...desk.injured, ...desk.sentOff];
  return players.some(({ id, whereabouts }) => whereabouts === 'playing' && gone.includes(id));
}

/** The server's desk arrives before the playhead gets there. The last one stays until it would spoil nothing. */
export function useShownDesk(
  desk: Desk | null,
  phase: Report['phase'],
  players: readonly ReportedPlayer[],
): Desk | null {
  const shown = useRef(desk);
  if (!runsAhead(desk, phase, players)) shown.current = desk;
  return shown.current;
}
