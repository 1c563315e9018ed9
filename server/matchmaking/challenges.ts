import { sql } from 'kysely';
import { DAY_MS, HOUR_MS } from '../../shared/durations.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { lockClub } from '../clubs/clubs.ts';
import { addManagerNews } from '../identity/manager-news.ts';
import { currentManagers } from '../identity/managers.ts';
import type { Terms } from '../matches/rules/fixture.ts';
import type { RunningMatch } from '../matches/running/running-match.ts';
import { declinedAt } from '../matches/storage/call-offs.ts';
import { type NamedMatchRow, selectMatches } from '../matches/storage/read.ts';
import type { Limits } from '../platform/limits.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Asker, Fixtures } from './fixtures.ts';

const MOST_LISTED = 20;
const WAIT_AFTER_DECLINE_MS = DAY_MS;

// biome-ignore format: what the form for a challenge starts with
const USUAL_TERMS: Omit<Terms, 'paceMs'> = { occasion: 'challenge', model: 'possession', knockout: false, neutral: true, squads: 'levelled', listed: false, readyMs: null };

export interface SentChallenge {
  matchId: string;
  invite: string;
  from: Manager;
  toId: string;
}

export interface OpenChallenge {
  id: string;
  invite: string;
  /** The other manager sent it. */
  theirs: boolean;
}

/** The challenges that wait for this manager's answer, newest first. */
export function challengesTo(db: Store, managerId: string): Promise<NamedMatchRow[]> {
  return selectMatches(db)
    .where('id', 'in', db.selectFrom('challenges').select('match_id').where('to_id', '=', managerId))
    .where('away_id', 'is', null)
    .orderBy('created_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
}

/** Their rows are of no more use once the away side is taken. */
export async function deleteAcceptedChallenges(db: Store): Promise<void> {
  await db
    .deleteFrom('challenges')
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('matches').select('id').whereRef('id', '=', 'match_id').where('away_id', 'is not', null)),
    )
    .execute();
}

async function openBetween(db: Store, ownId: string, otherId: string): Promise<OpenChallenge | null> {
  const both = [ownId, otherId];
  const row = await db
    .selectFrom('challenges')
    .innerJoin('matches', 'matches.id', 'match_id')
    .select(['id', 'invite', 'to_id'])
    .where('to_id', 'in', both)
    .where('away_id', 'is', null)
    // The concatenation keeps the planner off the index that lists all of a manager's matches.
    .where(sql`home_id || ''`, 'in', both)
    .executeTakeFirst();
  return row ? { id: row.id, invite: row.invite as string, theirs: row.to_id === ownId } : null;
}

async function havePlayed(db: Store, oneId: string, otherId: string): Promise<boolean> {
  const finished = db.selectFrom('matches').select('status').where('status', '=', sql.lit('finished')).limit(1);
  const hosted = (homeId: string, awayId: string): Promise<unknown> =>
    finished.where('home_id', '=', homeId).where('away_id', '=', awayId).executeTakeFirst();
  return Boolean((await hosted(oneId, otherId)) ?? (await hosted(otherId, oneId)));
}

/** Declining is how a manager stops someone who keeps challenging them. `now` is the date. */
async function checkNotDeclined(db: Store, fromId: string, to: Manager, now: number): Promise<void> {
  const since = now - WAIT_AFTER_DECLINE_MS;
  const at = await declinedAt(db, to.id, fromId, since);
  if (at !== null) throw refuse('recently-declined', { name: to.name, hours: Math.ceil((at - since) / HOUR_MS) });
}

/** Friendlies that are offered to one manager, on whose home page they appear. Two managers have one open at most. */
export class Challenges {
  /** Each is called in the transaction that stores a new challenge. */
  readonly onSent: ((trx: Store, challenge: SentChallenge) => Promise<void>)[] = [];

  constructor(
    private readonly db: Store,
    private readonly fixtures: Fixtures,
    private readonly limits: Limits,
    private readonly paceMs: number,
  ) {}

  async send(asker: Asker, toId: string): Promise<OpenChallenge> {
    const { db, fixtures, limits, paceMs } = this;
    const from = asker.manager;
    const [to] = await currentManagers(db, [toId]);
    if (!to || !(await havePlayed(db, from.id, toId))) throw refuse('not-played');
    let open = await openBetween(db, from.id, toId);
    if (open) return open;
    const fixture = await fixtures.draftFriendly(from, { ...USUAL_TERMS, paceMs }, null);
    const sent = { matchId: fixture.id, invite: fixture.invite as string, from, toId };
    const isWanted = async (trx: Store): Promise<boolean> => {
      // Both managers lock the same row, so two who challenge each other at once get one match.
      await lockClub(trx, from.id < toId ? from.id : toId);
      open = await openBetween(trx, from.id, toId);
      if (open) return false;
      await checkNotDeclined(trx, from.id, to, fixture.createdAt);
      // One who calls each challenge off at once leaves nothing to decline.
      await limits.spend('challenges', `${from.id}:${toId}`);
      return true;
    };
    await fixtures.store(fixture, asker, isWanted, async (trx) => {
      await trx.insertInto('challenges').values({ match_id: fixture.id, to_id: toId }).execute();
      for (const listener of this.onSent) await listener(trx, sent);
    });
    return open ?? { id: fixture.id, invite: sent.invite, theirs: false };
  }

  /** `at` is the date. */
  async decline(match: RunningMatch, managerId: string, at: number): Promise<void> {
    const { db } = this;
    const { id, managers } = match.fixture;
    const own = db
      .selectFrom('challenges')
      .select('match_id')
      .where('match_id', '=', id)
      .where('to_id', '=', managerId);
    if (!(await own.executeTakeFirst())) throw refuse('not-challenged');
    const challengerId = managers[0]?.id as string;
    await match.amend(({ clock, fixture }) => {
      if (fixture.teams[1]) throw refuse('taken.side');
      return { clock, callOff: { cause: 'declined', managerId, challengerId, at } };
    });
    const news = { id, at, competition: null, byId: managerId, event: { type: 'declined' } } as const;
    await addManagerNews(db, challengerId, news);
  }
}
