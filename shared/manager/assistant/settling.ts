import { sightingOf } from '../../engine/computer/sighting.ts';
import { PHASES } from '../../tactics/role.ts';
import { stationsOf } from '../../tactics/stations.ts';
import { scoringSide } from '../../view/score.ts';
import type { Situation } from './situation.ts';

/** A change is given this long to work before another is suggested. */
const SETTLING_MINUTES = 5;

/** The desk has a change that will show on the pitch, and has not yet. */
function hasChangeOnItsWay({ report, side, index, desk: { plan } }: Situation): boolean {
  const shapes = sightingOf(report.events, side, Number.POSITIVE_INFINITY);
  if (!shapes) return false;
  const hasLevers = report.model === 'possession';
  const last = report.events.findLast((event) => event.type === 'shape' && event.side === side);
  const marks = hasLevers && report.teams[1 - index].players.some(({ id }) => id === plan.mark);
  if (marks && last?.type === 'shape' && last.mark === undefined) return true;
  return PHASES.some((phase) => {
    const { formation, players, stations } = shapes[phase];
    if (formation !== plan[phase].formation || players.some((id, slot) => id !== plan[phase].players[slot]))
      return true;
    const planned = hasLevers ? stationsOf(phase, plan[phase], plan.levers) : [];
    return planned.some(({ x, y }, slot) => stations && (x !== stations[slot].x || y !== stations[slot].y));
  });
}

/**
 * Whether the side has just been changed, by anybody, in a way that shows: a substitution, or players moving.
 * It is `overtaken` if a goal has been scored since.
 */
export function settlingOf(situation: Situation): 'settled' | 'settling' | 'overtaken' {
  if (hasChangeOnItsWay(situation)) return 'settling';
  const { report, side, tick } = situation;
  const change = report.events.findLast(
    (event) => (event.type === 'shape' || event.type === 'substitution') && event.side === side && event.tick > 0,
  );
  if (!change || tick - change.tick >= SETTLING_MINUTES) return 'settled';
  return (report.events.findLast(scoringSide)?.seq ?? 0) > change.seq ? 'overtaken' : 'settling';
}
