import { bothSides, SIDES } from '../engine/sides.ts';
import { endingOf } from '../view/ending.ts';
import { outcomeOf } from '../view/outcome.ts';
import type { Play } from '../view/record.ts';
import type { CupResult } from './fixture.ts';
import { cardPointsOf } from './form.ts';

/** A finished match, as a cup's or a league's fixture keeps it. */
export function competitionResultOf(play: Pick<Play, 'events'>): CupResult {
  const { score, shootout, winner } = outcomeOf(play);
  const cardPoints = bothSides((side) => cardPointsOf(play.events, SIDES[side]));
  return { score, shootout, winner, ending: endingOf(play) ?? undefined, cardPoints };
}
