import { expect, test } from 'vitest';
import { DAY_MS } from '../../durations.ts';
import { START, startedLeague } from '../organising/testing/started-league.ts';
import { isAwaited } from './awaited.ts';
import { reschedule } from './calendar.ts';
import { afterKickOffs } from './kick-offs.ts';
import { sayReady } from './readiness.ts';

test('a change to "when ready" in the middle of a round still waits for those who have not played', () => {
  const league = startedLeague({ type: 'deadline', everyMs: DAY_MS }, ['ana', 'ben', 'cat']);
  const begun = afterKickOffs(league, [league.pairings[0]]);
  expect(['c1', 'c3'].map((club) => isAwaited(begun, club))).toEqual([false, true]);

  const changed = reschedule(begun, { by: 'ana', at: START }, { type: 'ready' });
  expect(isAwaited(changed, 'c3')).toBe(true);
  expect(isAwaited(sayReady(changed, 'c3', { round: changed.round, ready: true }, START), 'c3')).toBe(false);
  expect(isAwaited(afterKickOffs(changed, changed.pairings), 'c3')).toBe(false);
});
