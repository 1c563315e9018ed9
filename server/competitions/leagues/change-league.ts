import { dequal } from 'dequal/lite';
import { handOver } from '../../../shared/league/entries.ts';
import { type League, memberIdsOf, withNews } from '../../../shared/league/organising/league.ts';
import { NO_RECORD } from '../../../shared/league/organising/manager-record.ts';
import { nextDueAt } from '../../../shared/league/schedule/kick-offs.ts';
import { clubOf, type Step, type World, withClub } from '../../../shared/league/world.ts';
import { notify } from '../../notifications/queue.ts';
import { cancelJob, scheduleJob } from '../../platform/jobs/schedule.ts';
import type { Topic } from '../../platform/pubsub.ts';
import type { Store } from '../../platform/store/tables.ts';
import { storeNotices } from './inbox.ts';
import { leagueNotifications } from './league-notifications.ts';
import { findWorld, noSuchLeague, parseLeague, readWorld, type StoredLeague, type StoredWorld } from './read-league.ts';
import { scheduleReminders } from './reminders.ts';
import { saveSummaries } from './save-summaries.ts';
import { tellFreshNews, tellNotices } from './tell-managers.ts';

/** A league's id. Its rooms would notice the change within a second anyway. */
export const LEAGUE_CHANGED: Topic<string> = { name: 'league-changed' };
/** Does what the calendar says is due. Until then a league is only this row: no timer and no memory. */
export const DUE_JOB = 'league-due';
/** Gives the matches under way to their clubs' present managers, and plays them out at once if asked. */
export const LINE_UP_JOB = 'league-line-up';
const NEWS_PER_INSERT = 500;
const EMPTY_LISTS = { shortlist: '[]', notices: '[]' };

/** A league inside the transaction that holds its row. Set its `league` and its world, and `save` does the rest. */
export class LockedLeague {
  readonly id: string;
  league: League;
  /** The change to the world is one that others must not even know was made, so the revision stays. */
  isSecret = false;
  /** The club whose manager makes the change to the world, if one does. */
  actingClub: string | null = null;
  private storedWorld: World | null = null;
  private world: World | null = null;

  constructor(
    readonly trx: Store,
    readonly stored: StoredLeague,
    /** The date of the change. */
    readonly now: number,
  ) {
    this.id = stored.id;
    this.league = stored.league;
  }

  /** Most changes never need it. */
  async readWorld(): Promise<World> {
    this.world ??= this.storedWorld = await readWorld(this.trx, this.id);
    return this.world;
  }

  setWorld(world: World): void {
    this.world = world;
  }

  takeStep({ world, news }: Step): void {
    this.setWorld(world);
    for (const item of news) {
      this.league = withNews(this.league, { by: null, at: this.now }, { type: 'football', ...item });
    }
  }

  /** False if there was nothing to store. */
  async save(): Promise<boolean> {
    const { trx, id, league } = this;
    const before = this.stored.league;
    if (league === before && this.world === this.storedWorld) return false;
    await this.followEntries(before);
    await this.saveWorld();
    await this.saveNotices();
    await this.saveMembers(memberIdsOf(before), memberIdsOf(league));
    await saveSummaries(trx, id, league, this.world);
    await tellFreshNews(this);
    await this.saveNotifications();
    const news = league.freshNews.map((entry) => ({ league_id: id, seq: entry.seq, entry: JSON.stringify(entry) }));
    for (let first = 0; first < news.length; first += NEWS_PER_INSERT) {
      const rows = news.slice(first, first + NEWS_PER_INSERT);
      await trx.insertInto('league_news').values(rows).execute();
    }
    const revision = this.stored.revision + Number(!this.isSecret || league !== before);
    await trx
      .updateTable('leagues')
      .set({ status: league.status, revision, league: JSON.stringify({ ...league, freshNews: [] }) })
      .where('id', '=', id)
      .execute();
    await this.scheduleNext();
    if (league.playOut && !before.playOut) await scheduleJob(trx, { kind: LINE_UP_JOB, subject: id }, 0);
    return true;
  }

  async scheduleNext(): Promise<void> {
    const job = { kind: DUE_JOB, subject: this.id };
    const at = nextDueAt(this.league, this.now);
    // Zero is due by every process's clock.
    await (at === null ? cancelJob(this.trx, job) : scheduleJob(this.trx, job, at <= this.now ? 0 : at));
  }

  private async saveNotifications(): Promise<void> {
    const { trx, id, now, league: after, storedWorld, world } = this;
    const before = this.stored.league;
    const worlds = storedWorld && world && { before: storedWorld, after: world };
    await notify(trx, leagueNotifications({ id, now, before, after, worlds }));
    await scheduleReminders(trx, id, [before, after], now);
  }

  /** A plan leaves with its manager, and the world learns each club's name and whether a person runs it. */
  private async followEntries(before: League): Promise<void> {
    const { trx, id, league } = this;
    const differing = (part: 'managerId' | 'identity'): string[] =>
      before.clubs.flatMap((was, index) => (dequal(was[part], league.clubs[index]?.[part]) ? [] : was.id));
    const handedOver = differing('managerId');
    const changed = [...handedOver, ...differing('identity')];
    if (changed.length === 0) return;
    this.world ??= this.storedWorld = await findWorld(trx, id);
    if (!this.world) return;
    for (const { id: club, identity, managerId } of league.clubs.filter((each) => changed.includes(each.id))) {
      // By way of the computer, so that one person's bids never pass to the next.
      if (handedOver.includes(club)) this.world = handOver(this.world, club, { human: false });
      this.world = withClub(this.world, { ...clubOf(this.world, club), identity, human: managerId !== null });
    }
    if (handedOver.length === 0) return;
    await trx.deleteFrom('league_plans').where('league_id', '=', id).where('club_id', 'in', handedOver).execute();
    await scheduleJob(trx, { kind: LINE_UP_JOB, subject: id }, 0);
  }

  /** A club that no step touched is the very same object, and is not written. */
  private async saveWorld(): Promise<void> {
    const { trx, id: league_id, world, storedWorld } = this;
    if (!world || world === storedWorld) return;
    const rest = JSON.stringify({ ...world, clubs: world.clubs.map(({ id }) => id) } satisfies StoredWorld);
    await trx
      .insertInto('league_worlds')
      .values({ league_id, world: rest })
      .onConflict((conflict) =>
        conflict.column('league_id').doUpdateSet(({ ref }) => ({ world: ref('excluded.world') })),
      )
      .execute();
    const changed = world.clubs.filter((club) => !storedWorld?.clubs.includes(club));
    if (changed.length === 0) return;
    await trx
      .insertInto('league_clubs')
      .values(changed.map((club) => ({ league_id, club_id: club.id, club: JSON.stringify(club) })))
      .onConflict((conflict) =>
        conflict.columns(['league_id', 'club_id']).doUpdateSet(({ ref }) => ({ club: ref('excluded.club') })),
      )
      .execute();
  }

  private async saveNotices(): Promise<void> {
    const { trx, stored, league, storedWorld: before, world: after, actingClub: by } = this;
    if (!before || !after || before === after) return;
    await tellNotices(this, await storeNotices(trx, stored, league, { before, after, by }));
  }

  private async saveMembers(before: string[], after: string[]): Promise<void> {
    const { trx, id: league_id } = this;
    for (const manager_id of after.filter((each) => !before.includes(each))) {
      await trx
        .insertInto('league_members')
        .values({ league_id, manager_id, active: 1, record: JSON.stringify(NO_RECORD), ...EMPTY_LISTS })
        .onConflict((conflict) => conflict.columns(['league_id', 'manager_id']).doUpdateSet({ active: 1 }))
        .execute();
    }
    const gone = before.filter((each) => !after.includes(each));
    if (gone.length === 0) return;
    const members = trx.updateTable('league_members').set({ ...EMPTY_LISTS, active: 0 });
    await members.where('league_id', '=', league_id).where('manager_id', 'in', gone).execute();
  }
}

/** Null if there is no such league. The first statement locks its row, so changes take turns even between processes. */
export async function lockLeague(trx: Store, id: string, now: number): Promise<LockedLeague | null> {
  const row = await trx
    .updateTable('leagues')
    .set(({ ref }) => ({ revision: ref('revision') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  return row ? new LockedLeague(trx, parseLeague(row), now) : null;
}

/** Every change to a league is one transaction, with its news and its next job. So a crash leaves nothing to recover. */
export async function changeLeague<T>(
  trx: Store,
  id: string,
  now: number,
  change: (locked: LockedLeague) => T | Promise<T>,
): Promise<T> {
  const locked = await lockLeague(trx, id, now);
  if (!locked) throw noSuchLeague();
  const answer = await change(locked);
  await locked.save();
  return answer;
}
