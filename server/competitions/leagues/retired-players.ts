import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import { playerViewOf } from '../../../shared/league/views.ts';
import type { World } from '../../../shared/league/world.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import type { Store } from '../../platform/store/tables.ts';

/** The clubs' players and the free agents. */
export function playerIdsIn({ clubs, market }: World): Set<string> {
  const players = [...clubs.flatMap((club) => club.players), ...market.freeAgents.map(({ player }) => player)];
  return new Set(players.map(({ id }) => id));
}

/** The world forgets whoever leaves the game at a season's turn, but old news and tables still link to him. */
export async function storeRetired(
  trx: Store,
  league_id: string,
  { before, after }: { before: World; after: World },
  tuning: LeagueTuning,
): Promise<void> {
  const staying = playerIdsIn(after);
  const rows = [...playerIdsIn(before)]
    .filter((id) => !staying.has(id))
    .map((id) => {
      const last = playerViewOf(before, id, null, tuning);
      const retired = { season: before.season, club: last.club };
      const player: LeaguePlayer = { ...last, club: null, contract: null, absence: null, sessionsLeft: 0, retired };
      return { league_id, player_id: id, player: JSON.stringify(player) };
    });
  if (rows.length > 0) await trx.insertInto('league_retired').values(rows).execute();
}

export async function findRetired(db: Store, league_id: string, player_id: string): Promise<LeaguePlayer | null> {
  const retired = db.selectFrom('league_retired').select('player');
  const row = await retired.where((each) => each.and({ league_id, player_id })).executeTakeFirst();
  return row ? JSON.parse(row.player) : null;
}
