import { involves } from '../../../shared/cup/fixture.ts';
import { awaits } from '../../../shared/league/market/awaits.ts';
import { type Entry, entryById, entryOf, type League } from '../../../shared/league/organising/league.ts';
import { tablesOfWorld } from '../../../shared/league/standings.ts';
import type { World } from '../../../shared/league/world.ts';
import type { Need } from '../../../shared/protocol/home.ts';
import type { LeagueCard } from '../../../shared/protocol/leagues.ts';
import type { Store } from '../../platform/store/tables.ts';
import { placeIn } from '../place.ts';
import { type ClubAgenda, leagueNeedsOf } from './needs.ts';
import { listedFixturesOf } from './view.ts';

/** What the `summary` column of `league_members` holds. */
export interface MemberSummary {
  card: Pick<LeagueCard, 'name' | 'status' | 'season' | 'round' | 'club' | 'next'>;
  needs: Need[];
  /** Kept so that a change which never reads the world can still work out the rest. */
  agenda: ClubAgenda | null;
}

function agendaOf(world: World, club: string): ClubAgenda {
  const unplayed = world.fixtures.filter((each) => !each.result && each.away !== null && involves(each, club));
  const trades = world.market.trades.filter((trade) => awaits(club, trade));
  return { fixtures: unplayed.slice(0, 2), trades: trades.map(({ id, from, status }) => ({ id, from, status })) };
}

function nextOf(league: League, club: string, { fixtures }: ClubAgenda): LeagueCard['next'] {
  const [fixture] = listedFixturesOf(league, fixtures);
  if (!fixture || league.status === 'closed') return null;
  const { round, home, away, at, matchId } = fixture;
  const opponent = entryById(league, home === club ? (away as string) : home).identity;
  return { round, opponent, home: home === club, at, matchId };
}

function cardOf(league: League, entry: Entry | undefined, agenda: ClubAgenda | null): MemberSummary['card'] {
  const { settings, status, season, round } = league;
  const club = entry ? { id: entry.id, ...entry.identity } : null;
  return {
    name: settings.name,
    status,
    season,
    round,
    club,
    next: entry && agenda ? nextOf(league, entry.id, agenda) : null,
  };
}

/**
 * Stores for each member what lists of their leagues show, so that such a list reads no league and no world.
 * `world` is null if the change did not read it, in which case nothing in it has changed and no club has changed hands.
 */
export async function saveSummaries(trx: Store, id: string, league: League, world: World | null): Promise<void> {
  const members = await trx
    .selectFrom('league_members')
    .select(['manager_id', 'summary', 'place'])
    .where('league_id', '=', id)
    .where('active', '=', 1)
    .execute();
  const tables = world && tablesOfWorld(world);
  const identityOf = (club: string): Entry['identity'] => entryById(league, club).identity;
  for (const { manager_id, ...stored } of members) {
    const entry = entryOf(league, manager_id);
    const known: MemberSummary | null = JSON.parse(stored.summary ?? 'null');
    const agenda = (entry && (world ? agendaOf(world, entry.id) : known?.agenda)) ?? null;
    const needs = leagueNeedsOf(league, id, manager_id, agenda);
    const summary = JSON.stringify({ card: cardOf(league, entry, agenda), needs, agenda } satisfies MemberSummary);
    const place =
      entry && (tables ? JSON.stringify(placeIn(tables, entry.id, league.season, identityOf)) : stored.place);
    if (summary === stored.summary && (place ?? null) === stored.place) continue;
    await trx
      .updateTable('league_members')
      .set({ summary, place: place ?? null })
      .where('league_id', '=', id)
      .where('manager_id', '=', manager_id)
      .execute();
  }
}
