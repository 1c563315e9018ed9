import { economyOf } from '../../../shared/league/economy.ts';
import { type ClubHistory, historyOf } from '../../../shared/league/history.ts';
import { bidsOf } from '../../../shared/league/market/bids.ts';
import { wageCapOf } from '../../../shared/league/market/prices.ts';
import { heldBy } from '../../../shared/league/market/room.ts';
import { balanceOf, tradesSeenBy } from '../../../shared/league/market/trades.ts';
import { usualIncomeOf, wageBillOf } from '../../../shared/league/money.ts';
import { entryById, entryOf, type League, ownEntry } from '../../../shared/league/organising/league.ts';
import { finishOf } from '../../../shared/league/organising/manager-record.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import { marketOf, playerViewOf, prospectsViewOf, squadViewOf } from '../../../shared/league/views.ts';
import { clubOf, divisionOf, type LeagueClub, type World } from '../../../shared/league/world.ts';
import type { ClubPage, MarketView, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { Inbox } from '../../../shared/protocol/league-inbox.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { inSnapshot } from '../../platform/store/snapshot.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { Yield } from '../../platform/yield.ts';
import { allowancesOf } from './allowances.ts';
import { readHonours } from './history.ts';
import { readInbox } from './inbox.ts';
import { readList } from './member-lists.ts';
import { managersById, readLeague, readWorld } from './read-league.ts';
import { findRetired } from './retired-players.ts';

interface Reading {
  db: Store;
  league: League;
  world: World;
  /** The id of the reader's club. */
  viewer: string | null;
}

/** What one reader may see of a league's clubs, players and market. The world itself never leaves the server. */
export class ClubPages {
  constructor(
    private readonly db: Store,
    private readonly tuning: LeagueTuning,
    private readonly yieldTurn: Yield,
  ) {}

  club(id: string, clubId: string, readerId?: string): Promise<ClubPage> {
    return this.read(id, readerId, async ({ db, league, world, viewer }) => {
      const { identity, managerId } = entryById(league, clubId);
      const club = clubOf(world, clubId);
      const seasons = (await readHonours(db, id)).map((honours) => ({
        ...finishOf(honours, clubId),
        managerId: honours.managerIds[clubId] ?? null,
      }));
      const managers = await managersById(db, [managerId, ...seasons.map((season) => season.managerId)]);
      return {
        id: clubId,
        ...identity,
        manager: managers.get(managerId ?? '') ?? null,
        division: divisionOf(world, clubId),
        players: squadViewOf(world, clubId, viewer, this.tuning),
        resources: club.estate.stocks,
        levels: club.estate.levels,
        ...this.wagesOf(world, club),
        history: historyOf(world).table.find((row) => row.club === clubId) as ClubHistory,
        seasons,
        managers: [...managers.values()],
      };
    });
  }

  async players(id: string, readerId?: string): Promise<LeaguePlayer[]> {
    const { world, viewer } = await this.read(id, readerId, (reading) => reading);
    const players: LeaguePlayer[] = [];
    for (const club of world.clubs) {
      await this.yieldTurn();
      players.push(...squadViewOf(world, club.id, viewer, this.tuning));
    }
    return players;
  }

  player(id: string, playerId: string, readerId?: string): Promise<LeaguePlayer> {
    return this.read(
      id,
      readerId,
      async ({ db, world, viewer }) =>
        (await findRetired(db, id, playerId)) ?? playerViewOf(world, playerId, viewer, this.tuning),
    );
  }

  inbox(id: string, managerId: string): Promise<Inbox> {
    return inSnapshot(this.db, (db) => readInbox(db, id, managerId));
  }

  ownClub(id: string, managerId: string): Promise<OwnClub> {
    return this.read(id, managerId, ({ league, world }) => {
      const club = clubOf(world, ownEntry(league, managerId).id);
      const { cash, wages, places } = heldBy(world, club.id);
      return {
        id: club.id,
        identity: club.identity,
        estate: club.estate,
        prospects: club.prospects,
        economy: economyOf(world.rules, this.tuning),
        players: squadViewOf(world, club.id, club.id, this.tuning),
        income: usualIncomeOf(world, club, this.tuning),
        scouted: prospectsViewOf(world, club.id, this.tuning),
        ...this.wagesOf(world, club),
        held: { cash, wages, places },
      };
    });
  }

  market(id: string, readerId?: string): Promise<MarketView> {
    const { tuning } = this;
    const { asking, mostInATrade, fairGap } = tuning.careers.market;
    return this.read(id, readerId, async ({ db, world, viewer }) => {
      const trades = tradesSeenBy(world, viewer);
      const traded = new Set(trades.flatMap(({ give, take }) => [...give, ...take]));
      return {
        season: world.season,
        round: world.round,
        players: marketOf(world, viewer, tuning),
        bids: viewer === null ? [] : bidsOf(world, viewer),
        trades: trades.map((trade) => ({ ...trade, lopsided: balanceOf(world, trade, tuning).lopsided })),
        traded: [...traded].map((player) => playerViewOf(world, player, viewer, tuning)),
        allowances: allowancesOf(world, viewer, tuning.careers),
        rules: { usualSeasons: tuning.careers.contracts.usual, mostInATrade, fairGap, asking },
        opened: world.market.opened,
        shortlist: readerId ? await readList(db, { league_id: id, manager_id: readerId }, 'shortlist') : [],
      };
    });
  }

  private wagesOf({ rules }: World, club: LeagueClub): Pick<OwnClub, 'wageBill' | 'wageCap' | 'debt'> {
    return { wageBill: wageBillOf(club), wageCap: wageCapOf(rules, this.tuning.careers), debt: club.debt };
  }

  private read<T>(id: string, readerId: string | undefined, page: (reading: Reading) => T | Promise<T>): Promise<T> {
    return inSnapshot(this.db, async (db) => {
      const { league } = await readLeague(db, id);
      return page({ db, league, world: await readWorld(db, id), viewer: entryOf(league, readerId)?.id ?? null });
    });
  }
}
