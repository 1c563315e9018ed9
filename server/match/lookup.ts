import type { MatchCard, MatchReport } from '../../shared/protocol/matches.ts';
import type { Store } from '../store/tables.ts';
import { type NamedMatchRow, readMatch, readResult } from './archive.ts';
import { matchReport, runningCard, runningReport, storedCard } from './cards.ts';
import type { MatchHost } from './host.ts';

interface Sources {
  db: Store;
  host: MatchHost;
}

/** A live score is not stored, so it comes from the running match. */
export function cardOfRow({ host }: Sources, row: NamedMatchRow, origin: string): MatchCard {
  const running = row.status === 'live' && host.peek(row.id);
  return running ? runningCard(running.refresh(), origin) : storedCard(row, origin);
}

export async function cardOf(sources: Sources, id: string, origin: string): Promise<MatchCard> {
  return cardOfRow(sources, await readMatch(sources.db, id), origin);
}

/** Null unless the match is over and not in memory. Reading it takes no ownership and writes nothing. */
export async function archivedReport({ db, host }: Sources, id: string): Promise<MatchReport | null> {
  const result = host.peek(id) ? null : await readResult(db, id);
  return result && matchReport({ id, seed: result.seed }, 'finished', result.record);
}

export async function reportFor(sources: Sources, id: string): Promise<MatchReport> {
  return (await archivedReport(sources, id)) ?? runningReport((await sources.host.open(id)).refresh());
}
