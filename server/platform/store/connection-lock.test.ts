import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ConnectionLock } from './connection-lock.ts';

function fakeTime() {
  const time = { ms: 0 };
  const now = vi.spyOn(performance, 'now').mockImplementation(() => time.ms);
  onTestFinished(() => now.mockRestore());
  return time;
}

test('a queue that has had its slice pauses with the connection free, so urgent work need not wait for it', async () => {
  const [time, lock, order] = [fakeTime(), new ConnectionLock(), []];
  lock.acquire('usual');
  const queued = lock.acquire('usual').then(() => order.push('queued'));
  time.ms = 5;
  lock.release();
  expect(lock.acquire('urgent')).toBeUndefined();
  order.push('urgent');
  lock.release();
  setImmediate(() => order.push('turn'));
  await queued;
  expect(order).toEqual(['urgent', 'turn', 'queued']);
});

test('usual work gets its turn though urgent work never stops coming', async () => {
  const [time, lock, order] = [fakeTime(), new ConnectionLock(), []];
  const run = async (priority) => {
    await lock.acquire(priority);
    order.push(priority);
    time.ms++;
    lock.release();
  };
  await Promise.all(['urgent', 'usual', 'usual', ...Array(200).fill('urgent')].map(run));
  expect([order.indexOf('usual'), order.lastIndexOf('usual')]).toEqual([51, 102]);
});

test('however work arrives and however long it takes, each has the connection alone, and in its kind’s order', async () => {
  const time = fakeTime();
  const job = fc.record({
    priority: fc.constantFrom('urgent', 'usual'),
    turns: fc.nat(2),
    ms: fc.nat(30),
    waits: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(job, { maxLength: 25 }), async (jobs) => {
      const [lock, served, running] = [new ConnectionLock(), [], []];
      let holders = 0;
      const run = async (each) => {
        await lock.acquire(each.priority);
        expect(++holders).toBe(1);
        served.push(each);
        time.ms += each.ms;
        if (each.waits) await lock.holderPause();
        holders--;
        lock.release();
      };
      for (const each of jobs) {
        for (let turn = 0; turn < each.turns; turn++) await new Promise(setImmediate);
        running.push(run(each));
      }
      await Promise.all(running);
      const byKind = (list) => list.toSorted((a, b) => a.priority.localeCompare(b.priority));
      expect(byKind(served)).toEqual(byKind(jobs));
    }),
    { seed: 1, numRuns: 200 },
  );
});
