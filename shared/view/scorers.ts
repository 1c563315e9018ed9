import type { MatchEvent } from '../engine/events.ts';
import { indexOfSide, type Side } from '../engine/sides.ts';
import { t } from '../languages/en/scoreboard.ts';
import { formatTime } from './clock.ts';
import type { Report } from './report-types.ts';
import { scoringSide } from './score.ts';
import { shortName } from './short-name.ts';

export interface GoalScorer {
  name: string;
  /** Such as "12’, 67’ (pen)". */
  minutes: string;
}

/** What a results page adds to a scorer's name. */
export function mannerOf(event: MatchEvent): string {
  if (event.type === 'own-goal') return ` ${t('ownGoal')}`;
  return event.type === 'shot' && event.kind === 'penalty' ? ` ${t('penalty')}` : '';
}

/** In the order of their first goals. Nobody scored those of an awarded score, which the real scorers would contradict. */
export function scorersOf({ events, teams, score, awarded }: Report, side: Side): GoalScorer[] {
  if (awarded && awarded.score.join() !== score.join()) return [];
  const minutes = new Map<string, string[]>();
  for (const event of events) {
    if (scoringSide(event) !== side || !('player' in event)) continue;
    const name = shortName(teams[indexOfSide(event.side)].players, event.player);
    minutes.set(name, [...(minutes.get(name) ?? []), `${formatTime(event)}’${mannerOf(event)}`]);
  }
  return [...minutes].map(([name, times]) => ({ name, minutes: times.join(', ') }));
}
