import { expect, test } from 'vitest';
import { turnstile } from './turnstile.ts';

function arrive(gate, path, work, destroyed = false) {
  gate({ path, socket: { destroyed } }, {}, work);
}

test('a wave is let in in order, with timers served on the way, and a command goes first', async () => {
  const gate = turnstile();
  const seen = [];
  await new Promise((done) => {
    for (let index = 0; index < 20; index++) {
      arrive(gate, '/guests', async () => {
        await Promise.resolve();
        if (index === 0) setTimeout(() => seen.push('tick'));
        for (const until = performance.now() + 2; performance.now() < until; );
        seen.push(index);
      });
    }
    arrive(gate, '/guests', () => seen.push('gone'), true);
    arrive(gate, '/matches/abc/commands', () => seen.push('command'));
    arrive(gate, '/guests', done);
  });
  expect(seen.filter((each) => each !== 'tick')).toEqual(['command', ...Array(20).keys()]);
  expect(seen.slice(0, 8)).toContain('tick');
});
