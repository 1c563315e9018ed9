import type { Entered, Home, ManagerNews, MissedMatch } from '../../../shared/protocol/home.ts';
import { cupSummariesOf } from '../../competitions/cup-summaries.ts';
import { leagueSummariesOf } from '../../competitions/leagues/cards.ts';
import type { Summary } from '../../competitions/summary.ts';
import { storedCard } from '../../matches/cards.ts';
import type { MatchSources } from '../../matches/lookup.ts';
import type { Clock } from '../../platform/clock.ts';
import { inSnapshot } from '../../platform/store/snapshot.ts';
import { needsOfMatches, type Reader, readOpenMatches } from './open-matches.ts';
import { type MissedRow, readMissed, readNews } from './unseen.ts';
import { mostUrgentFirst } from './urgency.ts';

export interface HomeDeps extends MatchSources {
  clock: Clock;
}

function withoutResult(row: MissedRow, { managerId, origin, competitionById }: Reader): MissedMatch {
  const { id, teams, managers } = storedCard(row, origin);
  const isHome = row.home_id === managerId;
  return {
    id,
    competition: competitionById(row.competition_id),
    playedAt: row.played_at,
    teams: teams as MissedMatch['teams'],
    side: isHome ? 'home' : 'away',
    opponent: managers[isHome ? 1 : 0],
  };
}

/** The points would give a missed match away, so the place stays as it was before the oldest one. */
function enteredOf({ competition, entry }: Summary, missed: MissedRow[]): Entered[] {
  if (!entry) return [];
  const oldest = missed.findLast(({ competition_id }) => competition_id === competition.id);
  const place = oldest ? JSON.parse(oldest.place ?? 'null') : entry.place;
  return [{ ...competition, ...entry, place, outOfDate: oldest !== undefined }];
}

/** So would a trophy, or how a season ended. */
function withoutSpoilers(news: ManagerNews, missed: MissedRow[]): ManagerNews[] {
  const { competition, event } = news;
  if (!missed.some(({ competition_id }) => competition_id === competition?.id)) return [news];
  if (event.type === 'season') return [{ ...news, event: { type: 'season-hidden', season: event.season } }];
  return event.type === 'trophy' ? [] : [news];
}

/** Nine queries at most, of rows that neither a league's size nor its age makes larger. */
export async function homeOf(deps: HomeDeps, managerId: string, origin: string): Promise<Home> {
  // One snapshot, or a result that is stored between two queries could show in a table before it counts as missed.
  const { missed, summaries, news, open } = await inSnapshot(deps.db, async (db) => {
    const missed = await readMissed(db, managerId);
    const ids = [...new Set(missed.flatMap(({ competition_id }) => competition_id ?? []))];
    const summaries = [...(await cupSummariesOf(db, managerId, ids)), ...(await leagueSummariesOf(db, managerId, ids))];
    return { missed, summaries, news: await readNews(db, managerId), open: await readOpenMatches(db, managerId) };
  });
  const reader: Reader = {
    managerId,
    origin,
    competitionById: (id) => summaries.find(({ competition }) => competition.id === id)?.competition ?? null,
  };
  const needs = [...(await needsOfMatches(deps, open, reader)), ...summaries.flatMap((each) => each.needs)];
  const now = deps.clock.date();
  return {
    now,
    needs: mostUrgentFirst(needs, now),
    competitions: summaries.flatMap((summary) => enteredOf(summary, missed)),
    missed: missed.map((row) => withoutResult(row, reader)),
    news: news.flatMap((each) => withoutSpoilers(each, missed)),
  };
}
