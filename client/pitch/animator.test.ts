import { expect, test } from 'vitest';
import { momentOf } from '../../shared/engine/events.ts';
import { playByPlay } from '../../shared/play-by-play/play-by-play.ts';
import { chancesIn } from '../../shared/view/director.ts';
import { recordAt } from '../../shared/view/record.ts';
import { ReplayClock } from '../replay/replay-clock.ts';
import { Animator, stillFrame } from './animator.ts';
import { flightsBetween, isShot } from './ball-movements.ts';
import { findFigure } from './frame.ts';
import { distance } from './ground.ts';
import { KnownPlay } from './known-play.ts';
import { offsideLineAt } from './offside-line.ts';
import { playedRecord } from './testing/played.ts';

const FRAME_MS = 1000 / 60;
const RADIUS = 1.5;
const record = playedRecord('animator');
const known = new KnownPlay(record);
const play = playByPlay(record);

/** Every frame from one moment to another, as directed. `begun` is the trail of a movement that begins in it. */
function film(speed, from, to) {
  let nowMs = 0;
  const clock = new ReplayClock(to, chancesIn(record.events), from, speed, () => nowMs);
  const animator = new Animator(known);
  const trails = new Set();
  const frames = [];
  for (; clock.playing; nowMs += FRAME_MS) {
    const moment = clock.moment();
    const frame = animator.frame(moment, FRAME_MS, clock.paceMs, RADIUS);
    const begun = frame.trails.find((trail) => !trails.has(trail));
    trails.add(begun);
    frames.push({ ...frame, moment, nowMs, begun });
  }
  return frames;
}

const usual = film(15, 0, 1200);

test.each([
  [15, usual],
  [30, film(30, 0, 900)],
  [90, film(90, 0, 1200)],
])('at %i times real speed, ordinary play has at most three movements of the ball a second', (_, frames) => {
  const starts = frames.filter(({ begun, speed }) => begun && !begun.shot && speed > 5).map(({ nowMs }) => nowMs);
  expect(starts.length).toBeGreaterThan(10);
  expect(starts.filter((ms, index) => ms - starts[index - 3] < 1000)).toEqual([]);
});

test('at real time every pass is drawn, and the ball keeps to where it is', () => {
  const frames = film(1, 60, 100);
  expect(frames.filter(({ begun }) => begun).length).toBe(flightsBetween(play, 60, frames.at(-1).moment).length);
  expect(Math.max(...frames.map(({ ball, scene }) => distance(ball, scene.ball)))).toBeLessThan(3.5 * RADIUS);
});

test('every shot is drawn as a movement of its own, and ends where it does', () => {
  const shots = flightsBetween(play, 0, 1190).filter(isShot);
  expect(shots.length).toBeGreaterThan(0);
  expect(usual.filter(({ begun }) => begun?.shot).length).toBe(shots.length);
  for (const { end } of shots) {
    const { ball, scene } = usual.findLast(({ moment }) => moment < end);
    expect(distance(ball, scene.ball)).toBeLessThan(2 * RADIUS);
  }
});

test('no player jumps, and the ball never crosses much of the pitch in a frame', () => {
  const steps = usual.slice(1).map(({ ball, figures }, index) => {
    const before = usual[index];
    const moves = figures.flatMap((figure) => {
      const was = findFigure(before.figures, figure);
      return was ? distance(figure, was) : [];
    });
    return { ball: distance(ball, before.ball), player: Math.max(...moves) };
  });
  expect(Math.max(...steps.map(({ player }) => player))).toBeLessThan(5);
  expect(Math.max(...steps.map(({ ball }) => ball))).toBeLessThan(15);
});

test('a player is ringed only when the ball is drawn at him, or nearly', () => {
  const gaps = usual.flatMap(({ onBall, ball }) => (onBall ? distance(onBall, ball) : []));
  expect(gaps.length).toBeGreaterThan(usual.length / 2);
  expect(Math.max(...gaps)).toBeLessThan(7);
});

test('after a seek the picture is at once that of the new moment', () => {
  const animator = new Animator(known);
  for (const moment of [100, 100.25, 900, 400]) {
    const { ball } = animator.frame(moment, FRAME_MS, 4000, RADIUS);
    if (moment !== 100.25) expect(distance(ball, play.at(moment).ball)).toBeLessThan(3.5 * RADIUS);
  }
});

test('a still picture has the last flights since the one before, and nothing from later', () => {
  const [{ moment, end }] = flightsBetween(play, 600, 1200).filter(isShot);
  expect(stillFrame(known, moment, RADIUS, moment - 20).trails.some(({ shot }) => shot)).toBe(false);
  const { trails } = stillFrame(known, end, RADIUS, moment - 20);
  expect(trails.at(-1)).toMatchObject({ shot: true, to: play.at(end).ball });
});

test('an offside’s line is drawn where the defence stood, until the free kick is taken', () => {
  const scene = { situation: 'free-kick' };
  const flagged = { events: [{ type: 'offside', side: 'home', tick: 1, second: 0 }] };
  const players = [103, 80, 78].map((x) => ({ side: 'away', x })).concat({ side: 'home', x: 82 });
  const passed = { actionsBetween: () => [{ side: 'home', moment: 58 }], at: (at) => at === 58 && { players } };
  expect(offsideLineAt(flagged, passed, 61, scene)).toBe(80);
  expect(offsideLineAt(flagged, passed, 59, scene)).toBeNull();
  expect(offsideLineAt(flagged, passed, 70, { situation: 'open' })).toBeNull();
});

test('through a silence, and after a batch that contradicts it, a live page draws what the replay does', () => {
  const next = record.events.map(momentOf).find((moment) => moment > 300);
  const live = new KnownPlay(recordAt(record, next - 1));
  expect(live.settledAt(next - 5).at(next - 5)).toEqual(play.at(next - 5));
  expect(live.settledAt(next - 1).horizon).toBeGreaterThanOrEqual(next - 1);
  live.load(recordAt(record, next + 10));
  expect(live.settledAt(next).at(next)).toEqual(play.at(next));
});
