import type { Pair, Side } from '../engine/sides.ts';
import type { Play } from './record.ts';
import { scoreOf, shootoutOf } from './score.ts';

/** What goes into a table or a list of results: the awarded score, if there is one. */
export interface Outcome {
  score: Pair<number>;
  shootout: Pair<number> | null;
  winner: Side | null;
}

export function outcomeOf({ events }: Pick<Play, 'events'>): Outcome {
  const last = events.at(-1);
  const end = last?.type === 'full-time' ? last : null;
  return { score: end?.awarded?.score ?? scoreOf(events), shootout: shootoutOf(events), winner: end?.winner ?? null };
}
