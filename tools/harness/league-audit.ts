import { isDeepStrictEqual } from 'node:util';
import { readHonours, readPastSeason } from '../../server/competitions/leagues/history.ts';
import { readLeague, readWorld } from '../../server/competitions/leagues/read-league.ts';
import { readResult } from '../../server/matches/storage/read.ts';
import { inSnapshot } from '../../server/platform/store/snapshot.ts';
import type { Store } from '../../server/platform/store/tables.ts';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import { RefusalError } from '../../shared/languages/refusal.ts';
import { endRound } from '../../shared/league/end-round.ts';
import { makeWorld } from '../../shared/league/make-world.ts';
import { type BidOrder, placeBid } from '../../shared/league/market/bids.ts';
import type { League } from '../../shared/league/organising/league.ts';
import { summaryOf, takeResults } from '../../shared/league/take-result.ts';
import type { LeagueTuning } from '../../shared/league/tuning.ts';
import { inSteps, type RoundKey, type Step, type World } from '../../shared/league/world.ts';
import type { NewsEntry } from '../../shared/protocol/league-news.ts';
import type { ManagerRecord } from '../../shared/protocol/league-pages.ts';

/** With three managers among four clubs, every match has one, so none is ever deleted. */
export const AUDITED_LEAGUE = { name: 'Audited', size: 4, legs: 1, paceMs: 10 } as const;
export const MANAGERS = 3;

/** At most one a round. One that was not acknowledged may or may not have been placed. */
export type SentBid = BidOrder & RoundKey & { club: string; acknowledged: boolean };

function followedBy(before: Step, step: (world: World) => Step | World): Step {
  const { world, news } = inSteps(before.world, step);
  return { world, news: [...before.news, ...news] };
}

function outcomesOf(before: Step, bid: SentBid, tuning: LeagueTuning): Step[] {
  const unplaced = bid.acknowledged ? [] : [before];
  try {
    return [followedBy(before, (world) => placeBid(world, bid.club, bid, tuning)), ...unplaced];
  } catch (error) {
    if (error instanceof RefusalError) return unplaced;
    throw error;
  }
}

function firstWorldOf({ seed, settings, clubs }: League, tuning: LeagueTuning): World {
  const { size, divisions, legs, cup, wageCap } = settings;
  const entries = clubs.map(({ id, identity, managerId }) => ({ id, identity, human: managerId !== null }));
  const rules = { size, divisions, legs, cup, wageCap };
  return makeWorld({ seed, rules, entries, level: false, peopleStartIn: 'bottom' }, tuning);
}

/** All that the rules could make of these matches and bids, if each counted once. `seasons` has each one's fixtures. */
async function replay(
  db: Store,
  tuning: LeagueTuning,
  league: League,
  seasons: CupFixture[][],
  bids: SentBid[],
): Promise<Step[]> {
  let possible: Step[] = [{ world: firstWorldOf(league, tuning), news: [] }];
  for (const [index, fixtures] of seasons.entries()) {
    const season = index + 1;
    const lastRound = season === league.season ? league.round : Math.max(...fixtures.map(({ round }) => round));
    for (let round = 0; round <= lastRound; round++) {
      const bid = bids.find((each) => each.season === season && each.round === round);
      if (bid) possible = possible.flatMap((step) => outcomesOf(step, bid, tuning));
      for (const { slot, matchId } of fixtures.filter((each) => each.round === round && each.result)) {
        const stored = await readResult(db, matchId as string);
        if (!stored) throw new Error(`Match ${matchId} counts in the table, and has no result.`);
        const summary = summaryOf(slot, stored.record, stored.record.teams);
        const take = (world: World): Step => takeResults(world, { season, round }, [summary], tuning);
        possible = possible.map((step) => followedBy(step, take));
      }
      possible = possible.map((step) => followedBy(step, (world) => endRound(world, { season, round }, tuning)));
    }
  }
  return possible;
}

/** As JSON has it, without what the server notes on a fixture. */
function footballOf(world: World): unknown {
  const fixtures = world.fixtures.map((each) => ({ ...each, matchId: null, managerIds: null, at: null }));
  return JSON.parse(JSON.stringify({ ...world, fixtures }));
}

/** A round's results may come in any order. */
function sameItems(some: unknown[], others: unknown[]): boolean {
  const sorted = (items: unknown[]): string[] => items.map((item) => JSON.stringify(item)).sort();
  return isDeepStrictEqual(sorted(some), sorted(others));
}

/** Works a league out afresh from its seed, its matches and the bids that were sent. Gives the promises that were broken. */
export function auditLeague(store: Store, tuning: LeagueTuning, id: string, sent: SentBid[]): Promise<string[]> {
  const bids = structuredClone(sent);
  return inSnapshot(store, async (db) => {
    const { league } = await readLeague(db, id);
    const world = await readWorld(db, id);
    const honours = await readHonours(db, id);
    const seasons: CupFixture[][] = [];
    for (const { season } of honours) seasons.push((await readPastSeason(db, id, season)).fixtures);
    seasons.push(world.fixtures);
    const fixtures = seasons.flat();
    const newsRows = await db.selectFrom('league_news').selectAll().where('league_id', '=', id).execute();
    const matches = await db.selectFrom('league_matches').selectAll().where('league_id', '=', id).execute();
    const members = await db.selectFrom('league_members').selectAll().where('league_id', '=', id).execute();
    const news = newsRows.map(({ entry }): NewsEntry => JSON.parse(entry));
    const headlines = news.flatMap(({ event }) =>
      event.type === 'football' ? { code: event.code, values: event.values } : [],
    );
    const matchIds = matches.map(({ match_id }) => match_id);
    const records = members.map(({ manager_id, record }) => {
      const { won, drawn, lost, seasons: finishes }: ManagerRecord = JSON.parse(record);
      const played = fixtures.filter(({ managerIds }) => managerIds?.includes(manager_id));
      return won + drawn + lost === played.length && finishes.length === honours.length;
    });
    const possible = await replay(db, tuning, league, seasons, bids);
    const agreeing = possible.filter((step) => isDeepStrictEqual(footballOf(step.world), footballOf(world)));
    const promises = {
      'The first season never ended.': league.season > 1,
      'The calendar and the football are in different rounds.':
        league.season === world.season && league.round === world.round,
      'A season is not in the history once.': honours.length === league.season - 1,
      'Fixtures and matches do not pair up.': sameItems(
        matchIds,
        fixtures.flatMap(({ matchId }) => matchId ?? []),
      ),
      "A manager's record has other matches or seasons.": records.every(Boolean),
      'The news has a gap.': news.length === league.newsCount,
      'The clubs, money or results are not what the matches and bids give.': agreeing.length > 0,
      'News was lost or repeated.': agreeing.length === 0 || agreeing.some((step) => sameItems(step.news, headlines)),
    };
    return Object.entries(promises).flatMap(([broken, kept]) => (kept ? [] : broken));
  });
}
