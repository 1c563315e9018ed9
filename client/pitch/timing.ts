import { TICK_SECONDS } from '../../shared/engine/events.ts';
import type { Beat } from './beat.ts';
import { clamp, distance } from './ground.ts';

/** From one moment to another. */
export interface Span {
  from: number;
  to: number;
}

/** A beat, and when each part of the picture moves to it. */
export interface TimedBeat {
  beat: Beat;
  /** When it becomes the current beat. In order, which the spans need not be. */
  at: number;
  ball: Span;
  /** Those with somewhere to be. */
  marked: Span;
  /** Everyone else. */
  shapes: Span;
}

export interface Viewing {
  paceMs: number;
  /** The moment at which the viewer learnt of what happens at `moment`. Nothing moves towards it before then. */
  knownFrom?: (moment: number) => number;
}

const PASS_METRES_PER_S = 19;
const SHOT_METRES_PER_S = 28;
/** From the halfway line to the spot. */
const WALK_UP_S = 18;
/** No move starts longer than this before its beat, or ends longer after it, in match seconds at any pace. */
export const REACH_S = 60;
/** Faster than this, the eye cannot follow each move anyway, and stretching them would only blur them together. */
const FASTEST_FOLLOWED = 40;

export function matchSecondsPerRealSecond(paceMs: number): number {
  return (TICK_SECONDS * 1000) / paceMs;
}

/**
 * At real time a move takes as long as it would on grass. At a fast pace that would be a frame or two, so each also
 * gets a least share of a real second, and to make room a beat may come a little early. A goal and a whistle never do.
 */
export function timeBeats(
  beats: readonly Beat[],
  { paceMs, knownFrom = () => Number.NEGATIVE_INFINITY }: Viewing,
): TimedBeat[] {
  const realSecond = Math.min(matchSecondsPerRealSecond(paceMs), FASTEST_FOLLOWED);
  const arrivals = arrivalsOf(beats, realSecond, knownFrom);
  let stopped = Number.NEGATIVE_INFINITY;
  let ballFree = Number.NEGATIVE_INFINITY;
  return beats.map((beat, index) => {
    const at = arrivals[index];
    if (beat.travel === 'whistle') {
      stopped = ballFree = at;
      const now = { from: at, to: at };
      return { beat, at, ball: now, marked: now, shapes: now };
    }
    const flight = flightSeconds(beats[index - 1], beat, realSecond);
    const settling = Math.max(9, 0.95 * realSecond);
    if (beat.timing === 'aftermath') {
      ballFree = at;
      const run = { from: at, to: at + settling };
      return { beat, at, ball: { from: at, to: at + flight }, marked: run, shapes: run };
    }
    const known = Math.max(stopped, Math.min(knownFrom(beat.moment), at - 0.1 * realSecond));
    const kicked = Math.max(known, ballFree, at - flight);
    // A pass that was learnt of late arrives late rather than hurry. A shot keeps its time, since the score does.
    const punctual = beat.travel === 'shot' || beats[index + 1]?.travel === 'shot';
    const ball = { from: kicked, to: punctual ? at : Math.max(at, known + flight, kicked + 0.1 * realSecond) };
    if (beat.travel !== 'stays') ballFree = at;
    if (beat.travel === 'shot') stopped = at;
    const lead =
      beat.setting === 'shootout' ? WALK_UP_S : Math.max(beat.timing === 'sharp' ? 4.5 : 3.5, 0.4 * realSecond);
    const from = beat.travel === 'shot' ? ball.from : Math.max(known, at - lead);
    const marked = { from, to: punctual ? at : Math.max(at, from + (beat.timing === 'sharp' ? 3.5 : 6)) };
    return { beat, at, ball, marked, shapes: beat.outcome === 'offside' ? marked : { from, to: from + settling } };
  });
}

function flightSeconds(before: Beat, beat: Beat, realSecond: number): number {
  const metres = distance(before.ball, beat.ball);
  if (beat.travel === 'shot') return Math.max(clamp(metres / SHOT_METRES_PER_S, 0.35, 1), 0.24 * realSecond);
  if (beat.travel === 'placed') return Math.max(4, 0.3 * realSecond);
  return Math.max(clamp(metres / PASS_METRES_PER_S, 0.7, 2.8), (beat.travel === 'lob' ? 0.5 : 0.3) * realSecond);
}

function keepsItsMoment({ travel, outcome, timing }: Beat): boolean {
  return travel === 'whistle' || outcome === 'goal' || timing === 'aftermath';
}

/** The least time that the ball needs between two beats. */
function roomBetween(beat: Beat, next: Beat, realSecond: number): number {
  if (next.travel === 'shot') return flightSeconds(beat, next, realSecond);
  return next.travel === 'stays' || keepsItsMoment(next) ? 0 : 0.11 * realSecond;
}

function arrivalsOf(beats: readonly Beat[], realSecond: number, knownFrom: (moment: number) => number): number[] {
  const arrivals = beats.map((beat) => beat.moment);
  for (let index = beats.length - 2; index > 0; index--) {
    const beat = beats[index];
    if (keepsItsMoment(beat)) continue;
    const noticeS = Math.max(0, beat.moment - knownFrom(beat.moment));
    const earliest = beat.moment - Math.min(Math.max(1.5, 0.5 * realSecond), noticeS * 0.4);
    arrivals[index] = clamp(
      arrivals[index + 1] - roomBetween(beat, beats[index + 1], realSecond),
      earliest,
      beat.moment,
    );
  }
  for (let index = 1; index < beats.length; index++) arrivals[index] = Math.max(arrivals[index], arrivals[index - 1]);
  return arrivals;
}
