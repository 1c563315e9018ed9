import type { MatchEvent } from '../../shared/engine/events.ts';
import { indexOfSide, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/broadcast.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { scoreOf } from '../../shared/view/score.ts';
import { mannerOf } from '../../shared/view/scorers.ts';
import { shortName } from '../../shared/view/short-name.ts';
import { columnOf, isGoal, isSendingOff } from './incidents.ts';

/** A smaller gap in expected goals is less than one good chance. */
const CLEAR_EDGE_XG = 0.4;

export interface Chapter {
  event: MatchEvent;
  side: Side | null;
  words: string;
}

/** The goals, each with the score that it made, and the sendings-off. */
export function chaptersOf({ events, teams }: Report): Chapter[] {
  return events.flatMap((event, index) => {
    if (!('player' in event) || !(isGoal(event) || isSendingOff(event))) return [];
    const name = shortName(teams[indexOfSide(event.side)].players, event.player);
    const score = scoreOf(events.slice(0, index + 1)).join('–');
    const words = isGoal(event) ? `${name}${mannerOf(event)} ${score}` : t('story.sentOff', { name });
    return { event, side: columnOf(event), words };
  });
}

/** Whether the score is a fair picture of the play. */
export function gistOf({ teams, score }: Report): string {
  const edge = teams[0].statistics.xg - teams[1].statistics.xg;
  const lead = score[0] - score[1];
  const ahead = teams[lead > 0 ? 0 : 1].name;
  const better = teams[edge > 0 ? 0 : 1].name;
  if (Math.abs(edge) < CLEAR_EDGE_XG) {
    return lead === 0 ? t('gist.even') : t('gist.leadEven', { club: ahead });
  }
  if (lead === 0) return t('gist.levelBetter', { club: better });
  return t(lead * edge > 0 ? 'gist.leadBetter' : 'gist.leadWorse', { club: ahead });
}
