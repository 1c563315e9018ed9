import { expect, test } from 'vitest';
import { chancesIn } from '../../shared/view/director.ts';
import { clipsOf, skipToClip } from './clips.ts';
import { ReplayClock } from './replay-clock.ts';

const shot = (tick: number, outcome: string, xg: number) => ({
  type: 'shot',
  side: 'home',
  tick,
  second: 30,
  outcome,
  xg,
});

test('highlights show every goal and the best misses, each from the same distance, and then end', () => {
  const misses = [0.4, 0.01, 0.3, 0.2, 0.02, 0.25, 0.35].map((xg, index) => shot(10 * index + 5, 'saved', xg));
  const events = [...misses, shot(70, 'goal', 0.01), shot(71, 'goal', 0.5)];
  const clips = clipsOf(events);
  expect(clips.slice(1).map(({ from }) => from)).toEqual([5, 25, 35, 55, 65, 70, 71].map((tick) => tick * 60 + 10));

  let nowMs = 0;
  const clock = new ReplayClock(
    5400,
    chancesIn(events),
    0,
    5,
    () => nowMs,
    (moment) => skipToClip(clips, moment),
  );
  const seconds = new Set<number>();
  for (; clock.playing; nowMs += 50) seconds.add(Math.floor(clock.moment()));
  expect(events.filter(({ tick }) => seconds.has(tick * 60 + 30)).map(({ tick }) => tick)).toEqual([
    5, 25, 35, 55, 65, 70, 71,
  ]);
  expect(clock.moment()).toBe(5400);
  expect(nowMs).toBeLessThan(90_000);
});
