import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { Alarm, Scheduler } from './scheduler.ts';

test('an alarm rings once, at the time that it was last set for', async () => {
  const settings = fc.array(fc.array(fc.nat(200_000), { minLength: 1, maxLength: 4 }), { maxLength: 20 });
  const property = fc.asyncProperty(settings, async (alarms) => {
    const clock = new FakeClock();
    const scheduler = new Scheduler(clock);
    const start = clock.now();
    const rung = alarms.map((delays) => {
      const times: number[] = [];
      const alarm = new Alarm(() => times.push(clock.now() - start));
      for (const delay of delays) scheduler.set(alarm, start + delay);
      return times;
    });
    await clock.run(300_000);
    expect(rung).toEqual(alarms.map((delays) => delays.slice(-1)));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
