import QuickLRU from 'quick-lru';
import { type RefusalError, refuse } from '../../../shared/languages/refusal.ts';
import type { League } from '../../../shared/league/organising/league.ts';
import type { LeagueClub, World } from '../../../shared/league/world.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import type { Player } from '../../../shared/squad/player.ts';
import { formerManager } from '../../identity/manager-id.ts';
import { currentManagers } from '../../identity/managers.ts';
import type { LeagueRow } from '../../platform/store/league-tables.ts';
import type { Store } from '../../platform/store/tables.ts';

export type StoredLeague = Omit<LeagueRow, 'league'> & { league: League };

/** As `league_worlds` holds it. */
export type StoredWorld = Omit<World, 'clubs'> & { clubs: string[] };

export function noSuchLeague(): RefusalError {
  return refuse('not-found.league');
}

export function parseLeague(row: LeagueRow): StoredLeague {
  return { ...row, league: JSON.parse(row.league) };
}

export async function readLeague(db: Store, id: string): Promise<StoredLeague> {
  return parseLeague(
    await db.selectFrom('leagues').selectAll().where('id', '=', id).executeTakeFirstOrThrow(noSuchLeague),
  );
}

export async function findLeague(db: Store, id: string): Promise<League | null> {
  const row = await db.selectFrom('leagues').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? parseLeague(row).league : null;
}

export async function isSeasonOver(db: Store, id: string, season: number): Promise<boolean> {
  const { league } = await readLeague(db, id);
  return league.status === 'closed' || league.season > season;
}

export async function findStoredWorld(db: Store, id: string): Promise<StoredWorld | null> {
  const row = await db.selectFrom('league_worlds').select('world').where('league_id', '=', id).executeTakeFirst();
  return row ? JSON.parse(row.world) : null;
}

/** A result changes two clubs, and every reader after it wants them all. This holds those of the largest league twice. */
const parsedClubs = new QuickLRU<string, { text: string; club: LeagueClub }>({ maxSize: 128 });

/** Readers share a club for as long as its stored text is the same, which is safe since no world is changed in place. */
function parseClub(key: string, text: string): LeagueClub {
  const known = parsedClubs.get(key);
  if (known?.text === text) return known.club;
  const club: LeagueClub = JSON.parse(text);
  parsedClubs.set(key, { text, club });
  return club;
}

/** Null before the first season. */
export async function findWorld(db: Store, id: string): Promise<World | null> {
  const world = await findStoredWorld(db, id);
  if (!world) return null;
  const rows = await db.selectFrom('league_clubs').select(['club_id', 'club']).where('league_id', '=', id).execute();
  const clubs = new Map(rows.map(({ club_id, club }) => [club_id, parseClub(`${id} ${club_id}`, club)]));
  return { ...world, clubs: world.clubs.map((club) => clubs.get(club) as LeagueClub) };
}

export async function readWorld(db: Store, id: string): Promise<World> {
  const world = await findWorld(db, id);
  if (!world) throw refuse('not-started.league');
  return world;
}

/** Without reading the clubs. */
export async function readStoredWorld(db: Store, id: string): Promise<StoredWorld> {
  const world = await findStoredWorld(db, id);
  if (!world) throw refuse('not-started.league');
  return world;
}

export async function readPool(db: Store, id: string): Promise<Player[]> {
  const row = await db.selectFrom('league_pools').select('players').where('league_id', '=', id).executeTakeFirst();
  return JSON.parse(row?.players ?? '[]');
}

/** By id, under their present names. A deleted account is a former manager. */
export async function managersById(db: Store, wanted: (string | null | undefined)[]): Promise<Map<string, Manager>> {
  const ids = [...new Set(wanted.flatMap((id) => id ?? []))];
  const current = ids.length > 0 ? await currentManagers(db, ids) : [];
  return new Map(ids.map((id) => [id, current.find((manager) => manager.id === id) ?? formerManager(id)]));
}
