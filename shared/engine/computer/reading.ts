import { CENTRE, facing, LANES, type Lane } from '../../tactics/lanes.ts';
import { type Levers, NEUTRAL_LEVERS } from '../../tactics/levers.ts';
import { clamp } from '../contest.ts';
import type { Tally } from '../tally.ts';

/** A habit of the other side's that the figures show, and the lever that answers it. */
export interface Reading {
  habit: Habit;
  lever: 'directness' | 'width' | 'line' | 'press';
  /** Which way to move it. */
  towards: 1 | -1;
  /** How much there is to gain, from 0 to about 1. */
  promise: number;
}

export type Habit =
  'presses' | 'stands-off' | 'high-line' | 'deep-line' | 'long-balls' | 'short-passes' | 'flanks' | 'centre';

/** The other manager may change things, so only this much of the past counts. */
export const RECENT_MINUTES = 40;

/** What a side with all its levers at zero does. */
const USUAL = { long: 0.38, pressed: 0.45, highLine: 0.5, flanks: 0.6 };

/** Average sequences added to each count, so that the first few real ones do not dominate it. */
const PRIOR_SEQUENCES = 8;

function lean(count: number, of: number, usual: number): number {
  return (count - usual * of) / (of + PRIOR_SEQUENCES);
}

function reading(lever: Reading['lever'], setting: number, gain: number, ifUp: Habit, ifDown: Habit): Reading {
  const towards = gain > 0 ? 1 : -1;
  return {
    habit: gain > 0 ? ifUp : ifDown,
    lever,
    towards,
    promise: Math.abs(gain) * Math.min(2, 2 - towards * setting),
  };
}

/** One reading for each lever that can answer the other side, from nothing but what both sides' attacks have shown. */
export function readGame(ours: Tally, theirs: Tally, levers: Levers): Reading[] {
  const press = lean(ours.pressed, ours.builds, USUAL.pressed);
  const line = lean(ours.highLine, ours.builds, USUAL.highLine);
  const long = lean(theirs.long, theirs.builds, USUAL.long);
  const attempts = theirs.attempts[0] + theirs.attempts[1] + theirs.attempts[2];
  const flanks = lean(attempts - theirs.attempts[CENTRE], attempts, USUAL.flanks);
  const byPress = Math.abs(press) > Math.abs(line);
  const byLength = Math.abs(long) > Math.abs(flanks);
  return [
    reading(
      'directness',
      levers.directness,
      (press + line) * 0.7,
      byPress ? 'presses' : 'high-line',
      byPress ? 'stands-off' : 'deep-line',
    ),
    reading('width', levers.width, -line * 0.7, 'deep-line', 'high-line'),
    reading(
      'line',
      levers.line,
      flanks - long,
      byLength ? 'short-passes' : 'flanks',
      byLength ? 'long-balls' : 'centre',
    ),
    reading('press', levers.press, -long, 'short-passes', 'long-balls'),
  ];
}

/** What one step of a lever adds to those shares. */
const STEP = { long: 0.15, pressed: 0.19, highLine: 0.2, flanks: 0.11 };

/** The settings that our own play looks like, for the levers that answer habits. */
export function leversSeen(ours: Tally, theirs: Tally): Levers {
  const setting = (count: number, of: number, share: keyof typeof USUAL): number =>
    clamp(Math.round((count - USUAL[share] * of) / Math.max(1, of) / STEP[share]), -2, 2);
  const attempts = ours.attempts[0] + ours.attempts[1] + ours.attempts[2];
  return {
    ...NEUTRAL_LEVERS,
    directness: setting(ours.long, ours.builds, 'long'),
    width: setting(attempts - ours.attempts[CENTRE], attempts, 'flanks'),
    line: setting(theirs.highLine, theirs.builds, 'highLine'),
    press: setting(theirs.pressed, theirs.builds, 'pressed'),
  };
}

/** Below this a reading is more likely noise than habit. */
export const WORTH_ACTING_ON = 0.25;

/** Two steps in the reading's direction. */
export function answerTo({ lever, towards }: Reading, levers: Levers): number {
  return clamp(levers[lever] + 2 * towards, -2, 2);
}

/** The mentality that the score and the clock ask for, or null while they ask for nothing. */
export function mentalityFor(lead: number, minute: number, lastMinute: number): number | null {
  const left = lastMinute - minute;
  if (lead < 0) return left <= 20 - 10 * (lead + 1) ? 2 : left <= 35 - 10 * (lead + 1) ? 1 : null;
  if (lead > 0) return left <= 12 ? -2 : left <= 25 ? -1 : null;
  return null;
}

/** Covering a lane leaves the other two thinner, so it pays only for one that takes this share of the attacks. */
const WORTH_COVERING = 0.48;

/** The lane, as the defenders name it, that the other side's attacks favour enough to be worth covering. */
export function busiestLane({ attempts }: Tally): Lane | null {
  const most = Math.max(...attempts);
  const all = attempts[0] + attempts[1] + attempts[2];
  const share = (most + PRIOR_SEQUENCES / 3) / (all + PRIOR_SEQUENCES);
  return share >= WORTH_COVERING ? LANES[facing(attempts.indexOf(most))] : null;
}
