import type { MatchCard, MatchReport } from '../../shared/protocol/matches.ts';
import type { Errands } from '../cluster/errands.ts';
import type { Store } from '../store/tables.ts';
import { type NamedMatchRow, readMatch, readResult } from './archive.ts';
import { matchReport, runningReport, storedCard } from './cards.ts';
import type { MatchHost } from './host.ts';

interface Sources {
  db: Store;
  host: MatchHost;
  errands: Errands;
}

/** A live score is not stored, so it comes from the running match, wherever that is. */
export async function cardsOf({ errands }: Sources, rows: NamedMatchRow[], origin: string): Promise<MatchCard[]> {
  const live = rows.flatMap(({ id, status }) => (status === 'live' ? id : []));
  const known = await errands.survey(live, 'card', origin);
  const cardOfLive = async (id: string): Promise<MatchCard> => known.get(id) ?? errands.run(id, 'card', origin);
  return Promise.all(rows.map((row) => (row.status === 'live' ? cardOfLive(row.id) : storedCard(row, origin))));
}

export async function cardOf(sources: Sources, id: string, origin: string): Promise<MatchCard> {
  return (await cardsOf(sources, [await readMatch(sources.db, id)], origin))[0];
}

/** Null unless the match is over and not in memory. Reading it takes no ownership and writes nothing. */
export async function archivedReport({ db, host }: Sources, id: string): Promise<MatchReport | null> {
  const result = host.peek(id) ? null : await readResult(db, id);
  return result && matchReport({ id, seed: result.seed }, 'finished', result.record);
}

export async function reportFor(sources: Sources, id: string): Promise<MatchReport> {
  return (await archivedReport(sources, id)) ?? runningReport((await sources.host.open(id)).refresh());
}
