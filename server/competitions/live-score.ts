import { excitementOf } from '../../shared/cup/excitement.ts';
import { indexOfSide } from '../../shared/engine/sides.ts';
import type { LiveScore } from '../../shared/protocol/cup-room.ts';
import { clockAt, formatTime, phaseOf } from '../../shared/view/clock.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { scoreOf, scoringSide, shootoutOf } from '../../shared/view/score.ts';
import { shortName } from '../../shared/view/short-name.ts';
import { winProbabilityOf } from '../../shared/view/win-probability.ts';
import type { RunningMatch } from '../matches/running/running-match.ts';

function lastGoalIn({ events, teams }: MatchRecord): Pick<LiveScore, 'lastGoal' | 'ownGoal'> {
  const goal = events.findLast(scoringSide);
  if (!goal || !('player' in goal)) return { lastGoal: '', ownGoal: false };
  const scorer = shortName(teams[indexOfSide(goal.side)].players, goal.player);
  return { lastGoal: `${scorer} ${formatTime(goal)}’`, ownGoal: goal.type === 'own-goal' };
}

/** From the record as shown, so that the cup is never ahead of the match. */
export function liveScoreOf(match: RunningMatch): LiveScore {
  const record = match.refresh().phase.record();
  const { wait } = match.facts();
  const { period, minute, added } = clockAt(record);
  const [home, away] = scoreOf(record.events);
  const [homeKicks, awayKicks] = shootoutOf(record.events) ?? [0, 0];
  const people = match.fixture.managers.filter(Boolean).length;
  return {
    phase: phaseOf(record.events),
    period,
    minute,
    added,
    home,
    away,
    homeKicks,
    awayKicks,
    ...lastGoalIn(record),
    excitement: excitementOf({ chances: winProbabilityOf(record), minute, goals: home + away, people }),
    kickOffAt: wait?.kind === 'kick-off' ? wait.endsAt : 0,
  };
}
