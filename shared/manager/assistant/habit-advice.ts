import { leversSeen, RECENT_MINUTES, type Reading, readGame } from '../../engine/computer/reading.ts';
import { TICK_SECONDS } from '../../engine/events.ts';
import type { Pair } from '../../engine/sides.ts';
import type { Tally } from '../../engine/tally.ts';
import { momentOfPacked } from '../../engine/touches.ts';
import { t } from '../../languages/en/advice.ts';
import { type Levers, NEUTRAL_LEVERS } from '../../tactics/levers.ts';
import { talliesOf } from '../../view/tallies.ts';
import { setLevers } from './set-levers.ts';
import { type Advice, isChasing, isProtecting, type Situation } from './situation.ts';

/** The least promise of a habit that is plain enough to put into words. */
const PLAIN_HABIT = 0.28;
const MOST_STEPS = 2;

/** Our attacks and theirs, in the minutes before a tick. */
export function talliesBefore({ report, index }: Situation, tick: number): Pair<Tally> {
  const played = report.sequences.filter((packed) => momentOfPacked(packed) < tick * TICK_SECONDS);
  const tallies = talliesOf(played, (tick - RECENT_MINUTES) * TICK_SECONDS);
  return [tallies[index], tallies[1 - index]];
}

/** Stop playing into their hands, or else lean one step further against them. */
function settingFor({ lever, towards }: Reading, seen: Levers): number {
  const leaning = seen[lever] * towards;
  return leaning < 0 ? 0 : towards * Math.min(2, leaning + 1);
}

function suitsScore(situation: Situation, { lever, towards }: Reading): boolean {
  const isBolder = towards > 0;
  if (lever === 'line' || lever === 'press') return isBolder ? !isProtecting(situation) : !isChasing(situation);
  return !isProtecting(situation);
}

/**
 * All the answers to one habit of the other side's. The habit and the settings follow from the play before `fromTick`,
 * and not from the plan, so following the advice ends it and does not lead on to more.
 */
function habitAdvice(situation: Situation, fromTick: number, answers: readonly Reading['lever'][]): Advice | null {
  const { desk, language } = situation;
  const [ours, theirs] = talliesBefore(situation, fromTick);
  const seen = leversSeen(ours, theirs);
  const readings = readGame(ours, theirs, NEUTRAL_LEVERS)
    .filter(
      ({ lever, towards, promise }) => answers.includes(lever) && promise >= PLAIN_HABIT && seen[lever] * towards < 2,
    )
    .sort((a, b) => b.promise - a.promise);
  const levers: Partial<Levers> = {};
  for (const reading of readings) {
    const setting = settingFor(reading, seen);
    const steps = (setting - desk.plan.levers[reading.lever]) * reading.towards;
    if (reading.habit === readings[0].habit && steps > 0 && steps <= MOST_STEPS && suitsScore(situation, reading))
      levers[reading.lever] = setting;
  }
  if (Object.keys(levers).length === 0) return null;
  const { habit } = readings[0];
  return { id: `${habit}:${fromTick}`, observation: t.in(language)(`habit.${habit}`), ...setLevers(levers, language) };
}

/** How to attack the way that they defend. */
export function attackAdvice(situation: Situation, fromTick: number): Advice | null {
  return habitAdvice(situation, fromTick, ['directness', 'width']);
}

/** How to defend against the way that they attack. */
export function defenceAdvice(situation: Situation, fromTick: number): Advice | null {
  return habitAdvice(situation, fromTick, ['line', 'press']);
}
