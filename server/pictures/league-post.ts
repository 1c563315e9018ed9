import { type CupFixture, verdictOf } from '../../shared/cup/fixture.ts';
import { stageName } from '../../shared/cup/names.ts';
import { t } from '../../shared/languages/en/league.ts';
import { type Language, readIn } from '../../shared/languages/language.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import { calendarOf } from '../../shared/league/calendar.ts';
import { type League, memberIdsOf } from '../../shared/league/organising/league.ts';
import { movesOf } from '../../shared/league/rules.ts';
import type { LeaguePictureQuery } from '../../shared/protocol/pictures.ts';
import { currentClubOf } from '../competitions/entered-clubs.ts';
import { readPastSeason } from '../competitions/leagues/history.ts';
import { findStoredWorld, managersById, readLeague } from '../competitions/leagues/read-league.ts';
import { inSnapshot } from '../platform/store/snapshot.ts';
import type { Store } from '../platform/store/tables.ts';
import { championPost } from './champion-post.ts';
import type { Competition } from './competition.ts';
import { entrantsPost } from './entrants-post.ts';
import type { PinnedPost } from './picture.ts';
import { readSigningPost } from './signing-post.ts';
import { type Table, tableAfter, tablePost } from './table-post.ts';
import { tiesPost } from './ties-post.ts';

interface Season {
  fixtures: readonly CupFixture[];
  /** Each division's clubs, in the order of its lots. */
  lots: string[][];
}

function tablesOf({ settings }: League, { lots }: Season): Table[] {
  const moves = movesOf(settings);
  return lots.map((clubs, division) => ({
    name: lots.length > 1 ? t('division', { number: division + 1 }) : '',
    clubs,
    lots: clubs,
    top: division === 0 ? 1 : moves,
    bottom: division === lots.length - 1 ? 1 : moves,
  }));
}

function seasonPost(league: League, competition: Competition, tables: Table[], query: LeaguePictureQuery): PinnedPost {
  const { club } = query;
  const calendar = calendarOf(league.settings);
  const played = competition.season === league.season ? league.round : calendar.length;
  if (query.round !== undefined && query.round >= played) throw refuse('not-found.picture');
  if (query.round === undefined && played === calendar.length) {
    const [winner, runnerUp] = tableAfter(competition, tables[0], played).map(({ entrant }) => entrant);
    return { ...championPost(competition, { winner, runnerUp, kind: 'league' }), pin: {} };
  }
  const round = query.round ?? calendar.findLastIndex(({ kind }, index) => kind === 'league' && index < played);
  const shown = calendar[round] ?? { kind: 'league', matchday: -1 };
  if (shown.kind === 'league') {
    const isLast = round === calendar.findLastIndex(({ kind }) => kind === 'league');
    return tablePost(competition, tables, { round, matchday: shown.matchday + 1, isLast, inPairs: false, club });
  }
  const final = shown.places === 2 && verdictOf(competition.fixtures.at(-1) as CupFixture);
  if (!final) {
    return tiesPost(competition, {
      round,
      name: t('cupRound', { stage: stageName(shown.places) }),
      isPlayed: true,
      club,
    });
  }
  const title = { winner: final.winner, runnerUp: final.loser as string, kind: 'league-cup' } as const;
  return { ...championPost(competition, title), pin: { round } };
}

/** Null before the first season. */
async function readSeason(db: Store, id: string, league: League, season: number): Promise<Season | null> {
  if (season !== league.season) return readPastSeason(db, id, season);
  const world = await findStoredWorld(db, id);
  return world && { fixtures: world.fixtures, lots: world.divisions.map(({ lots }) => lots) };
}

async function clubsOf(db: Store, { status, clubs }: League): Promise<Competition['clubs']> {
  const listed: Competition['clubs'] = [];
  for (const entry of clubs) {
    const current = status === 'lobby' ? await currentClubOf(db, entry) : null;
    listed.push({ id: entry.id, identity: current?.identity ?? entry.identity, managerId: entry.managerId });
  }
  return listed;
}

async function readPost(db: Store, id: string, query: LeaguePictureQuery, language: Language): Promise<PinnedPost> {
  const { league } = await readLeague(db, id);
  if (query.signing !== undefined) return readSigningPost(db, id, league, query.signing, language);
  // A new season begins by itself, so the champion stands until a round of it is over.
  const isBetweenSeasons = league.season > 1 && league.round === 0 && query.round === undefined;
  const season = query.season ?? league.season - Number(isBetweenSeasons);
  const stored = await readSeason(db, id, league, season);
  if (!stored && query.round !== undefined) throw refuse('not-found.picture');
  const { name, size, divisions } = league.settings;
  const fixtures = stored?.fixtures ?? [];
  const managerIds = [...memberIdsOf(league), ...fixtures.flatMap(({ managerIds = [] }) => managerIds)];
  const managers = await managersById(db, managerIds);
  const competition = { name, season, clubs: await clubsOf(db, league), fixtures, managers };
  return readIn(language, () => {
    if (!stored) return entrantsPost(competition, size * divisions);
    const post = seasonPost(league, competition, tablesOf(league, stored), query);
    return { ...post, pin: { season, ...post.pin } };
  });
}

/** Without a round: the latest table, or a finished season's champion. */
export function readLeaguePost(
  db: Store,
  id: string,
  query: LeaguePictureQuery,
  language: Language,
): Promise<PinnedPost> {
  return inSnapshot(db, (snapshot) => readPost(snapshot, id, query, language));
}
