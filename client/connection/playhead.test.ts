import { expect, test } from 'vitest';
import type { MatchFacts } from '../../shared/protocol/room.ts';
import { lagMsAt, Playhead } from './playhead.ts';

const running = { status: 'live', wait: null, tickMs: 6000 } as MatchFacts;
const LAG_MS = lagMsAt(running.tickMs);
const paused = { ...running, wait: { kind: 'pause', side: 'home', endsAt: 0 } } as MatchFacts;

function playheadAt(moment: number) {
  const playhead = new Playhead();
  playhead.jump(moment);
  playhead.hear(moment, running, 0);
  return playhead;
}

test('the playhead runs a fixed lag behind the server, and never backwards', () => {
  const playhead = playheadAt(60);
  expect([playhead.at(0), playhead.at(LAG_MS + 1000)]).toEqual([60, 70]);
  playhead.hear(75, running, LAG_MS + 1000);
  expect([playhead.at(LAG_MS + 1000), playhead.at(2 * LAG_MS + 1000)]).toEqual([70, 75]);
});

test('it stops at the end of a tick that it has not heard end', () => {
  expect(playheadAt(60).at(60_000)).toBe(119);
});

test('it runs up to a pause, waits there, and keeps its lag afterwards', () => {
  const playhead = playheadAt(60);
  playhead.hear(90, paused, 3000);
  expect(playhead.at(40_000)).toBe(90);
  playhead.hear(90, running, 48_000);
  expect([playhead.at(48_000 + LAG_MS), playhead.at(49_000 + LAG_MS)]).toEqual([90, 100]);
});
