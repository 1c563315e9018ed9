import type { Control } from '../../shared/engine/setup.ts';
import { bothSides, type Pair, SIDES } from '../../shared/engine/sides.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { setupOf } from './fixture.ts';
import { quickened } from './referee.ts';
import type { Amendment, Situation } from './situation.ts';
import type { JournalLine } from './stage.ts';

const HURRIED_TICK_MS = 1;

/** Gives the sides to these managers, null being the computer. Null if that changes nothing. */
export function reseated({ fixture, standing, stage }: Situation, managers: Pair<Manager | null>): Amendment | null {
  const changes = bothSides((side) => fixture.managers[side]?.id !== managers[side]?.id);
  if (standing.status === 'finished' || !changes.includes(true)) return null;
  const ready = bothSides((side) => standing.ready[side] && !changes[side]);
  if (standing.status === 'lobby') {
    const controls = managers.map((manager): Control => (manager ? 'manager' : 'normal'));
    const teams = bothSides((side) => ({ ...setupOf(fixture).teams[side], control: controls[side] }));
    return { fixture: { ...fixture, managers, teams }, standing: { ...standing, ready } };
  }
  // The setup is fixed at kick-off. So the AI stays in charge, as the assistant, until the newcomer turns up.
  const delegated = bothSides(
    (side) => managers[side] !== null && (standing.delegated[side] || !fixture.managers[side]),
  );
  const lines = SIDES.filter((_, index) => changes[index] && !managers[index]).map(
    (side): JournalLine => ({ tick: stage.tick, side, id: '', command: { type: 'delegate', control: 'normal' } }),
  );
  return { fixture: { ...fixture, managers }, standing: { ...standing, ready, delegated }, lines };
}

/** Plays the rest of a live match as fast as the clock can go. Null if that changes nothing. */
export function hurried(situation: Situation, now: number): Amendment | null {
  const { status, anchor } = situation.standing;
  if (status !== 'live' || anchor.tickMs === HURRIED_TICK_MS) return null;
  return { standing: quickened(situation, now, HURRIED_TICK_MS) };
}
