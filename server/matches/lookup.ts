import { RefusalError } from '../../shared/languages/refusal.ts';
import type { MatchCard, MatchReport } from '../../shared/protocol/matches.ts';
import type { Owner } from '../ownership/owner.ts';
import type { Store } from '../platform/store/tables.ts';
import { matchReport, runningReport, storedCard } from './cards.ts';
import type { MatchCalls } from './match-calls.ts';
import type { RunningMatch } from './running/running-match.ts';
import { type NamedMatchRow, readMatch, readResult } from './storage/read.ts';
import { readSetup } from './storage/setups.ts';

export interface MatchSources {
  db: Store;
  matches: Owner<RunningMatch>;
  matchCalls: MatchCalls;
}

/** A live score is not stored, so it comes from the running match, wherever that is. */
export async function cardsOf(
  { matchCalls }: MatchSources,
  rows: NamedMatchRow[],
  origin: string,
): Promise<MatchCard[]> {
  const live = rows.flatMap(({ id, status }) => (status === 'live' ? id : []));
  const known = await matchCalls.card.askHeld(live, origin);
  const cardOfRow = async (row: NamedMatchRow): Promise<MatchCard> => {
    if (row.status !== 'live') return storedCard(row, origin);
    try {
      return known.get(row.id) ?? (await matchCalls.card.run(row.id, origin));
    } catch (error) {
      // One match that waits for an upgrade must not take a whole list with it.
      if (error instanceof RefusalError && error.refusal.reason === 'unavailable.newer-engine')
        return storedCard(row, origin);
      throw error;
    }
  };
  return Promise.all(rows.map(cardOfRow));
}

export async function cardOf(sources: MatchSources, id: string, origin: string): Promise<MatchCard> {
  return (await cardsOf(sources, [await readMatch(sources.db, id)], origin))[0];
}

/** Null unless the match is over and not in memory. Reading it takes no ownership and writes nothing. */
export async function archivedReport({ db, matches }: MatchSources, id: string): Promise<MatchReport | null> {
  const result = matches.peek(id) ? null : await readResult(db, id);
  const setup = result && (await readSetup(db, id));
  return setup && matchReport({ id, seed: setup.seed }, 'finished', result.record);
}

export async function reportFor(sources: MatchSources, id: string): Promise<MatchReport> {
  return (await archivedReport(sources, id)) ?? runningReport((await sources.matches.open(id)).refresh());
}
