import type { Pair, Side } from '../../shared/engine/sides.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { reportOf } from '../../shared/view/report.ts';

/** What goes into a table or a list of results: the awarded score, if there is one. */
export interface Outcome {
  score: Pair<number>;
  shootout: Pair<number> | null;
  winner: Side | null;
}

export function outcomeOf(record: MatchRecord): Outcome {
  const { score, awarded, shootout, winner } = reportOf(record);
  return { score: awarded?.score ?? score, shootout, winner };
}
