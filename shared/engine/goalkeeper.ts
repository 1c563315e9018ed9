import { POSITIONS } from '../squad/positions.ts';
import { copySelection, exchanged, keeperOf, PLAYING, type Selection } from './selection.ts';
import { fitAt, type Squad } from './squad.ts';

const GK = POSITIONS.indexOf('GK');

export function keeping(squad: Squad, player: number): number {
  return fitAt(squad, player, GK);
}

/** The best goalkeeper among those on the pitch goes in goal, and his own slot stays empty. */
export function withGoalFilled(selection: Selection): Selection {
  const { squad } = selection;
  const standIn = selection.withBall.players
    .filter((index) => selection.status[index] === PLAYING)
    .reduce((best, index) => (keeping(squad, index) > keeping(squad, best) ? index : best));
  const lost = keeperOf(selection);
  const next = copySelection(selection);
  next.withBall = exchanged(selection.withBall, lost, standIn);
  next.withoutBall = exchanged(selection.withoutBall, lost, standIn);
  return next;
}
