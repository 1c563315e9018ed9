import { closeRanks } from '../engine/computer/close-ranks.ts';
import type { Side } from '../engine/sides.ts';
import { t } from '../languages/en/advice.ts';
import { currentLanguage, type Language } from '../languages/language.ts';
import type { Player } from '../squad/player.ts';
import type { Desk } from '../view/desk.ts';
import type { Report } from '../view/report-types.ts';
import { freshLegsAdvice, replacementAdvice } from './assistant/bench-advice.ts';
import { attackAdvice, defenceAdvice } from './assistant/habit-advice.ts';
import { scoreAdvice } from './assistant/score-advice.ts';
import { settlingOf } from './assistant/settling.ts';
import { shapeAdvice } from './assistant/shape-advice.ts';
import { type Advice, type Situation, situationOf } from './assistant/situation.ts';
import { threatAdvice } from './assistant/threat-advice.ts';

export type { Advice };

/**
 * The assistant remembers nothing but what the report shows, so he keeps to a timetable of one subject at a time.
 * Each is given the tick at which its spell began.
 */
const REVIEWS = [
  { from: 6, to: 15, advise: shapeAdvice },
  { from: 16, to: 23, advise: attackAdvice },
  { from: 29, to: 34, advise: defenceAdvice },
  { from: 35, to: 40, advise: threatAdvice },
  { from: 46, to: 50, advise: attackAdvice },
  { from: 56, to: 63, advise: shapeAdvice },
  { from: 64, to: 72, advise: defenceAdvice },
];

function reviewAdvice(situation: Situation): Advice | null {
  const { minute, tick } = situation;
  const review = REVIEWS.find(({ from, to }) => minute >= from && minute <= to);
  return review ? review.advise(situation, tick - (minute - review.from)) : null;
}

function holeAdvice({ report, selection, language }: Situation): Advice | null {
  const change = report.model === 'sums' ? null : closeRanks(selection);
  const say = t.in(language);
  return change && { id: 'close-ranks', observation: say('hole'), action: say('dropBack'), change };
}

function candidatesFor(situation: Situation): (Advice | null)[] {
  if (situation.desk.decision) return [replacementAdvice(situation)];
  const hasLevers = situation.report.model === 'possession';
  const settling = settlingOf(situation);
  return [
    replacementAdvice(situation),
    holeAdvice(situation),
    hasLevers && settling !== 'settling' ? scoreAdvice(situation) : null,
    settling === 'settled' ? freshLegsAdvice(situation) : null,
    hasLevers && settling === 'settled' ? reviewAdvice(situation) : null,
  ];
}

/**
 * What the assistant would do now, the most pressing first. Each is whole, and the rest are for a manager who turns
 * the first down: once one is followed, ask again.
 */
export function adviceFor(
  report: Report,
  side: Side,
  desk: Desk,
  squad: Player[],
  language: Language = currentLanguage(),
): Advice[] {
  if (report.phase !== 'play' && report.phase !== 'break') return [];
  return candidatesFor(situationOf(report, side, desk, squad, language)).filter((advice) => advice !== null);
}
