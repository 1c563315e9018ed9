import { isSigning, type News } from '../../../shared/league/news.ts';
import { entryById, type League, managedClubs } from '../../../shared/league/organising/league.ts';
import { finishOf } from '../../../shared/league/organising/manager-record.ts';
import { isPerson } from '../../../shared/protocol/bot-id.ts';
import type { ManagerEvent } from '../../../shared/protocol/home.ts';
import type { LeagueEvent } from '../../../shared/protocol/league-news.ts';
import type { Honours } from '../../../shared/protocol/league-pages.ts';
import { addManagerNews } from '../../identity/manager-news.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { StoredNotice } from './inbox.ts';

interface Change {
  trx: Store;
  id: string;
  league: League;
  now: number;
}

function transferFor(club: string, news: News): ManagerEvent | null {
  if (!isSigning(news)) return null;
  const { values } = news;
  if (values.to === club) return { type: 'arrived', player: values.name };
  return 'from' in values && values.from === club ? { type: 'left', player: values.name } : null;
}

function eventFor(club: string, event: LeagueEvent): ManagerEvent | null {
  switch (event.type) {
    case 'football':
      return transferFor(club, event as unknown as News);
    case 'postponed':
    case 'missed':
      return { type: 'postponed', to: event.to };
    case 'started':
    case 'break':
    case 'closed':
      return { type: event.type };
    default:
      return null;
  }
}

async function tell(
  { trx, id, league, now }: Change,
  managerId: string,
  key: string,
  event: ManagerEvent,
  byId?: string,
): Promise<void> {
  if (!isPerson(managerId)) return;
  const competition = { kind: 'league', id, name: league.settings.name } as const;
  await addManagerNews(trx, managerId, { id: `${id}-${key}`, at: now, competition, event, byId });
}

/** Copies to each manager's home page the fresh news that concerns their club, unless it is their own doing. */
export async function tellFreshNews(change: Change): Promise<void> {
  for (const { id: club, managerId } of managedClubs(change.league)) {
    for (const { seq, by, event } of change.league.freshNews) {
      const own = by !== managerId && eventFor(club, event);
      if (own) await tell(change, managerId as string, String(seq), own);
    }
  }
}

/** A deal that was made is left out, since the news of its players' moves tells of it. */
export async function tellNotices(change: Change, notices: StoredNotice[]): Promise<void> {
  for (const [index, { managerId, revision, code, club, players }] of notices.entries()) {
    if (code === 'made' || code === 'sold') continue;
    const other = entryById(change.league, club);
    const event = { type: 'market', code, club: other.identity.name, players } as const;
    await tell(change, managerId, `market-${revision}-${index}`, event, other.managerId ?? undefined);
  }
}

export async function tellFinishes(change: Change, honours: Honours): Promise<void> {
  const { places, promoted, relegated } = honours;
  for (const { id, identity, managerId } of managedClubs(change.league)) {
    const { season, division, place, wonCup } = finishOf(honours, id);
    await tell(change, managerId as string, `season-${season}`, {
      ...{ type: 'season', club: identity, season, place, wonCup },
      division: places.length > 1 ? division : null,
      move: promoted.includes(id) ? 'up' : relegated.includes(id) ? 'down' : 'none',
    });
  }
}
