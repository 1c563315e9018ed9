import { mentalityFor } from '../../engine/computer/reading.ts';
import { t } from '../../languages/en/advice.ts';
import { scoringSide } from '../../view/score.ts';
import { setLevers } from './set-levers.ts';
import { type Advice, SECOND_HALF, type Situation } from './situation.ts';

/** For this long after an equaliser, a mentality that was set for the old score is worth mentioning. */
const AFTER_EQUALISER_MINUTES = 8;

/** The manager has a standing order that will set the mentality at this score. */
function isPlannedFor({ desk, lead }: Situation): boolean {
  const score = lead > 0 ? 'leading' : lead < 0 ? 'trailing' : 'level';
  return desk.plan.orders.some(
    ({ when, make }) => make.levers?.mentality !== undefined && !when.redCard && (when.score ?? score) === score,
  );
}

function afterEqualiser({ report, side, desk, tick, language }: Situation): Advice | null {
  const goal = report.events.findLast(scoringSide);
  if (!goal || tick - goal.tick > AFTER_EQUALISER_MINUTES) return null;
  if (desk.plan.levers.mentality !== (scoringSide(goal) === side ? 2 : -2)) return null;
  const observation = t.in(language)('levelAgain');
  return { id: `level:${goal.tick}`, observation, ...setLevers({ mentality: 0 }, language) };
}

/** From half-time on: the mentality that the score and the clock ask for, unless the side has gone that far already. */
export function scoreAdvice(situation: Situation): Advice | null {
  const { desk, lead, minute, lastMinute, language } = situation;
  if (minute < SECOND_HALF || isPlannedFor(situation)) return null;
  if (lead === 0) return afterEqualiser(situation);
  const wanted = mentalityFor(Math.max(lead, -2), minute, lastMinute) ?? (lead < 0 ? 1 : null);
  if (wanted === null || wanted * (wanted - desk.plan.levers.mentality) <= 0) return null;
  const reason = lead > 0 ? 'ahead' : lead < -1 ? 'farBehind' : wanted === 2 ? 'timeRunningOut' : 'behind';
  const observation = t.in(language)(reason);
  return { id: `mentality:${wanted}`, observation, ...setLevers({ mentality: wanted }, language) };
}
