import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onGrid, TICK_GRID_MS, timeOf } from './clock-state.ts';

test('a clock that starts at any instant ends every tick on the grid, and is never early', () => {
  const starts = fc.record({
    at: fc.integer({ min: 1e12, max: 2e12 }),
    moment: fc.nat(7000),
    tickMs: fc.constantFrom(2000, 4000, 10_000, 60_000),
  });
  const property = fc.property(starts, fc.nat(100), (start, later) => {
    const tick = Math.floor(start.moment / 60) + 1;
    const anchor = onGrid({ ...start, tick });
    expect(timeOf(anchor, (tick + later) * 60 - 1) % TICK_GRID_MS).toBe(0);
    expect(anchor.at - start.at).toSatisfy((laterMs: number) => laterMs >= 0 && laterMs < TICK_GRID_MS);
  });
  fc.assert(property, { seed: 1 });
});
