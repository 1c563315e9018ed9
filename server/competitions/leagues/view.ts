import { absenteesOf } from '../../../shared/cup/carry-over.ts';
import type { CupFixture } from '../../../shared/cup/fixture.ts';
import type { TableRow } from '../../../shared/cup/table.ts';
import { calendarOf } from '../../../shared/league/calendar.ts';
import { type League, memberIdsOf } from '../../../shared/league/organising/league.ts';
import { IDLE_ROUNDS } from '../../../shared/league/organising/limits.ts';
import { movesOf } from '../../../shared/league/rules.ts';
import { shownTimeOf } from '../../../shared/league/schedule/calendar.ts';
import { scorersOf, tablesOfWorld } from '../../../shared/league/standings.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import { clubOf, divisionOf, type World } from '../../../shared/league/world.ts';
import type { LeagueFixture, LeagueRow, LeagueView, ListedClub } from '../../../shared/protocol/league-view.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import type { Store } from '../../platform/store/tables.ts';
import { currentClubOf } from '../entered-clubs.ts';
import { managerIdsIn, readNews } from './news.ts';
import { findWorld, managersById, type StoredLeague } from './read-league.ts';

export function listedRowsOf(table: readonly TableRow[]): LeagueRow[] {
  return table.map((row) => ({ club: row.entrant, ...row }));
}

/** One that has kicked off is stored with its time. Byes are left out. */
export function listedFixturesOf(league: League, fixtures: readonly CupFixture[]): LeagueFixture[] {
  return fixtures.flatMap((fixture) => {
    if (fixture.away === null) return [];
    if (fixture.matchId) return fixture as LeagueFixture;
    const pairing = fixture.round === league.round ? league.pairings.find(({ slot }) => slot === fixture.slot) : null;
    const proposal = pairing?.proposal;
    const at = proposal?.agreed ? proposal.at : shownTimeOf(league, fixture.round);
    return { ...fixture, at, ...(proposal && { proposal }) };
  });
}

async function listedClubsOf(
  db: Store,
  { careers }: LeagueTuning,
  { status, clubs }: League,
  world: World | null,
  managers: ReadonlyMap<string, Manager>,
): Promise<ListedClub[]> {
  const listed: ListedClub[] = [];
  for (const entry of clubs) {
    const { id, managerId, roundsUnseen, absent } = entry;
    // Until the start, a club's name and colours are whatever its manager has made them since entering.
    const identity = (status === 'lobby' && (await currentClubOf(db, entry))?.identity) || entry.identity;
    const club = world && clubOf(world, id);
    listed.push({
      id,
      ...identity,
      manager: managers.get(managerId ?? '') ?? null,
      absentees: club ? absenteesOf(club.form, club.players.length, careers.matches) : [],
      division: world && divisionOf(world, id),
      idle: absent || roundsUnseen >= IDLE_ROUNDS,
    });
  }
  return listed;
}

/** It holds no invite, plan, seed or bid, so anyone may have it. Nothing that it reads grows with the league's age. */
export async function viewOf(db: Store, tuning: LeagueTuning, stored: StoredLeague): Promise<LeagueView> {
  const { id, revision, league } = stored;
  const { settings, status, season, round, ready, waitsUntil, playOut, draft } = league;
  const world = await findWorld(db, id);
  const news = await readNews(db, id, league.newsCount);
  const fixtures = listedFixturesOf(league, world?.fixtures ?? []);
  const played = fixtures.flatMap(({ managerIds = [] }) => managerIds);
  const managers = await managersById(db, [...memberIdsOf(league), ...played, ...managerIdsIn(news)]);
  return {
    id,
    name: settings.name,
    revision,
    status,
    settings,
    season,
    round,
    ready,
    waitsUntil,
    playOut,
    draft: status === 'draft' ? draft : null,
    organiser: managers.get(league.organiserId ?? '') ?? null,
    rounds: calendarOf(settings).map((each, index) => ({ ...each, at: shownTimeOf(league, index) })),
    break: league.break && { until: league.break.until },
    clubs: await listedClubsOf(db, tuning, league, world, managers),
    fixtures,
    tables: world ? tablesOfWorld(world).map(listedRowsOf) : [],
    moves: movesOf(settings),
    scorers: world ? world.divisions.map((_, division) => scorersOf(world, division)) : [],
    news,
    managers: [...managers.values()],
  };
}
