import { expect, test } from 'vitest';
import { Reel } from './reel.ts';

function reelAt(start, speed = 10) {
  const clock = { ms: 0 };
  return { clock, reel: new Reel(600, start, speed, () => clock.ms) };
}

test('a change of speed does not move the playhead', () => {
  const { clock, reel } = reelAt(0);
  clock.ms = 2000;
  reel.setSpeed(30);
  expect(reel.moment()).toBe(20);
  clock.ms = 3000;
  expect(reel.moment()).toBe(50);
});

test('a paused replay stays where it is put', () => {
  const { clock, reel } = reelAt(0);
  reel.pause();
  reel.seek(100);
  clock.ms = 5000;
  expect([reel.moment(), reel.playing]).toEqual([100, false]);
});

test('a replay stops at the final whistle, and plays again from the start', () => {
  const { clock, reel } = reelAt(590);
  clock.ms = 5000;
  expect([reel.moment(), reel.playing]).toEqual([600, false]);
  reel.play();
  expect([reel.moment(), reel.playing]).toEqual([0, true]);
});

test('a start outside the match is brought within it', () => {
  expect(reelAt(-50).reel.moment()).toBe(0);
  expect(reelAt(Infinity).reel.moment()).toBe(600);
});
