import { expect, test } from 'vitest';
import { TICK_SECONDS } from '../../shared/engine/events.ts';
import { computerRecord, firstRecord } from '../../shared/play-by-play/testing/records.ts';
import { timeAxisOf, withShootout } from './time-axis.ts';

test('a replay’s axis reaches the last kick of a shoot-out, and is otherwise the usual one', () => {
  const tie = firstRecord(({ events }) => events.some(({ type }) => type === 'shootout-kick'), { knockout: true });
  const axis = withShootout(timeAxisOf(tie), tie);
  expect(axis.span * TICK_SECONDS).toBeGreaterThanOrEqual(tie.moment);
  expect(axis.marks.at(-1)).toEqual({ tick: timeAxisOf(tie).span, label: 'Pens', divides: true });
  const plain = computerRecord(1);
  expect(withShootout(timeAxisOf(plain), plain)).toEqual(timeAxisOf(plain));
});
