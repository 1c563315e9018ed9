import { sql } from 'kysely';
import type { Competition, Need, NeedOf } from '../../../shared/protocol/home.ts';
import { storedCard } from '../../matches/cards.ts';
import { cardsOf, type MatchSources } from '../../matches/lookup.ts';
import type { ClockState } from '../../matches/rules/clock-state.ts';
import type { Terms } from '../../matches/rules/fixture.ts';
import { managerNamed, type NamedMatchRow, selectMatches } from '../../matches/storage/read.ts';
import { challengesTo } from '../../matchmaking/challenges.ts';
import type { Store } from '../../platform/store/tables.ts';

/** On each side. It leaves room for a match in every league. */
const MOST_OPEN = 30;

export interface OpenMatches {
  own: (NamedMatchRow & { to_id: string | null; to_name: string | null })[];
  challenges: NamedMatchRow[];
}

/** The manager's matches that are not over, and the challenges to them. */
export async function readOpenMatches(db: Store, managerId: string): Promise<OpenMatches> {
  const challenged = sql`(select to_id from challenges where match_id = matches.id and away_id is null)`;
  const onSide = (column: 'home_id' | 'away_id'): Promise<OpenMatches['own']> =>
    selectMatches(db)
      .select(sql<string | null>`${challenged}`.as('to_id'))
      .select(sql<string | null>`(select name from "user" where id = ${challenged})`.as('to_name'))
      .where(column, '=', managerId)
      // A literal, so that the planner can tell that the index of open matches applies.
      .where('status', '<>', sql.lit('finished'))
      .orderBy(sql`status = 'live'`, 'desc')
      .orderBy('created_at', 'desc')
      .limit(MOST_OPEN)
      .execute();
  const own = [...(await onSide('home_id')), ...(await onSide('away_id'))];
  // Opening a search for a quick match that its manager has left would put them back in the queue.
  return { own: own.filter(({ seeking }) => !seeking), challenges: await challengesTo(db, managerId) };
}

export interface Reader {
  managerId: string;
  origin: string;
  competitionById(id: string | null | undefined): Competition | null;
}

export function challengeOf(row: NamedMatchRow, origin: string): NeedOf<'challenge'> {
  return { type: 'challenge', match: storedCard(row, origin), invite: row.invite as string };
}

/** A live match's score comes from the process that runs it. One that has ended meanwhile is left out, with its result. */
export async function needsOfMatches(sources: MatchSources, open: OpenMatches, reader: Reader): Promise<Need[]> {
  const { managerId, origin } = reader;
  const cards = await cardsOf(sources, open.own, origin);
  const own = open.own.flatMap((row, index): Need[] => {
    const match = cards[index];
    const side = row.home_id === managerId ? 'home' : 'away';
    const competition = reader.competitionById(match.leagueId ?? match.cupId);
    if (match.status !== 'lobby') return match.status === 'live' ? [{ type: 'live', competition, match, side }] : [];
    const { ready, wait }: ClockState = JSON.parse(row.standing);
    const { readyMs }: Terms = JSON.parse(row.terms);
    const at = wait && readyMs !== null ? wait.since + readyMs : null;
    return [{ type: 'lobby', competition, match, side, ready, at, challenged: managerNamed(row.to_id, row.to_name) }];
  });
  return [...own, ...open.challenges.map((row) => challengeOf(row, origin))];
}
