import type { CupAward } from '../../../shared/cup/awards.ts';
import { t } from '../../../shared/languages/en/season-review.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import { headToHeadOf, historyOf, newHistory } from '../../../shared/league/history.ts';
import { entryOf, managedClubs } from '../../../shared/league/organising/league.ts';
import { finishOf } from '../../../shared/league/organising/manager-record.ts';
import type { SeasonSummary } from '../../../shared/league/summary.ts';
import type { World } from '../../../shared/league/world.ts';
import type {
  Honours,
  LeagueHistory,
  ManagerPage,
  ManagerRecord,
  PastSeason,
  SeasonArchive,
} from '../../../shared/protocol/league-pages.ts';
import { managerOf } from '../../identity/manager-id.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { LockedLeague } from './change-league.ts';
import { deleteOldMatchesSoon, withoutExpiredMatch } from './old-matches.ts';
import { findWorld, managersById, readLeague } from './read-league.ts';
import { tellFinishes } from './tell-managers.ts';
import { listedRowsOf } from './view.ts';

/** Nothing is kept of a manager who has deleted their account. */
export async function updateRecord(
  { trx, id }: LockedLeague,
  managerId: string,
  change: (record: ManagerRecord) => ManagerRecord,
): Promise<void> {
  const key = { league_id: id, manager_id: managerId };
  const members = trx.selectFrom('league_members').select('record');
  const row = await members.where((member) => member.and(key)).executeTakeFirst();
  if (!row) return;
  await trx
    .updateTable('league_members')
    .set({ record: JSON.stringify(change(JSON.parse(row.record))) })
    .where((member) => member.and(key))
    .execute();
}

function titledForSeason(award: CupAward): CupAward {
  return award.id === 'best-player' ? { ...award, title: t('bestPlayer') } : award;
}

export async function archiveSeason(
  locked: LockedLeague,
  summary: SeasonSummary,
  { fixtures, divisions }: World,
): Promise<void> {
  const { trx, id, league, now } = locked;
  const { tables, scorers, awards, retirements, ...winners } = summary;
  const managed = managedClubs(league).map((club) => [club.id, club.managerId as string]);
  const places = tables.map((table) => table.map(({ entrant }) => entrant));
  const honours: Honours = {
    ...winners,
    endedAt: now,
    runnerUp: places[0][1],
    topScorer: scorers[0][0] ?? null,
    places,
    managerIds: Object.fromEntries(managed),
  };
  const archive: SeasonArchive = {
    tables: tables.map(listedRowsOf),
    scorers,
    retirements,
    awards: awards.map((division) => division.map(titledForSeason)),
    fixtures: fixtures.map((fixture) => ({ at: null, ...fixture })),
    lots: divisions.map(({ lots }) => lots),
  };
  await trx
    .insertInto('league_seasons')
    .values({
      league_id: id,
      season: summary.season,
      honours: JSON.stringify(honours),
      archive: JSON.stringify(archive),
    })
    .execute();
  // A season belongs to whoever has the club at its end.
  for (const [club, managerId] of managed) {
    await updateRecord(locked, managerId, (record) => ({
      ...record,
      seasons: [...record.seasons, finishOf(honours, club)],
    }));
  }
  await tellFinishes(locked, honours);
  await deleteOldMatchesSoon(trx, id);
}

/** The oldest first. */
export async function readHonours(db: Store, id: string): Promise<Honours[]> {
  const rows = await db
    .selectFrom('league_seasons')
    .select('honours')
    .where('league_id', '=', id)
    .orderBy('season')
    .execute();
  return rows.map(({ honours }): Honours => JSON.parse(honours));
}

export async function readHistory(db: Store, id: string): Promise<LeagueHistory> {
  await readLeague(db, id);
  const world = await findWorld(db, id);
  const seasons = await readHonours(db, id);
  const history = world ? historyOf(world) : newHistory([]);
  const clubs = history.table.map(({ club }) => club);
  const headToHeads = clubs
    .flatMap((club, index) => clubs.slice(index + 1).map((against) => ({ club, against })))
    .map((pair) => ({ ...pair, ...headToHeadOf(history, pair.club, pair.against) }))
    .filter(({ played }) => played > 0);
  const managers = await managersById(
    db,
    seasons.flatMap(({ managerIds }) => Object.values(managerIds)),
  );
  return { seasons, table: history.table, headToHeads, records: history.records, managers: [...managers.values()] };
}

export async function readPastSeason(db: Store, id: string, season: number): Promise<PastSeason> {
  const { league } = await readLeague(db, id);
  if (!Number.isInteger(season) || season < 1 || season >= league.season) throw refuse('not-found.season');
  const row = await db
    .selectFrom('league_seasons')
    .select(['honours', 'archive'])
    .where('league_id', '=', id)
    .where('season', '=', season)
    .executeTakeFirstOrThrow(() => refuse('not-found.season'));
  const honours: Honours = JSON.parse(row.honours);
  const archive: SeasonArchive = JSON.parse(row.archive);
  const fixtures = archive.fixtures.map((fixture) => withoutExpiredMatch(fixture, season, league.season));
  const named = [...Object.values(honours.managerIds), ...fixtures.flatMap(({ managerIds = [] }) => managerIds)];
  return { ...honours, ...archive, fixtures, managers: [...(await managersById(db, named)).values()] };
}

export async function readManagerPage(db: Store, id: string, managerId: string): Promise<ManagerPage> {
  const { league } = await readLeague(db, id);
  const row = await db
    .selectFrom('league_members')
    .innerJoin('user', 'user.id', 'manager_id')
    .select(['id', 'name', 'record'])
    .where('league_id', '=', id)
    .where('manager_id', '=', managerId)
    .executeTakeFirstOrThrow(() => refuse('not-found.league-manager'));
  return { ...JSON.parse(row.record), manager: managerOf(row), club: entryOf(league, managerId)?.id ?? null };
}
