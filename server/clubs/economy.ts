import { type Assets, withShortlistsFilled } from '../../shared/club/academy.ts';
import { type Deal, makeDeal } from '../../shared/club/deals.ts';
import type { Economy } from '../../shared/club/economy.ts';
import { advanceThrough, economyFor } from '../../shared/club/economy-history.ts';
import { foundEstate, producersOf } from '../../shared/club/estate.ts';
import { withMatchIncome } from '../../shared/club/match-income.ts';
import { signSponsor } from '../../shared/club/sponsors.ts';
import type { Outcome } from '../../shared/cup/table.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import type { ClubDetails, ClubSummary, Trophy } from '../../shared/protocol/club.ts';
import type { Clock } from '../platform/clock.ts';
import { randomCode } from '../platform/crypto.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Calendar, CalendarStore } from './calendar.ts';
import { type ClubRow, generateClub, insertClub, lockClub, noSuchClub, readClub, writeClub } from './clubs.ts';
import { readPlayers, writePlayers } from './players.ts';
import { countTrophies, giveTrophy, trophiesOf } from './trophies.ts';

const CABINET_SIZE = 100;

export type CupWon = Pick<Trophy, 'cupId' | 'name' | 'format' | 'entrants'>;

/** A club with its income paid up to now. */
interface CurrentClub {
  row: ClubRow;
  assets: Assets;
  /** As it applies to this club. */
  economy: Economy;
  calendar: Calendar;
}

/** What release 0.1 did not store, it worked out from the economy's file, so the first stored economy stands for that. */
function storedAssets({ id, seed, estate, prospects }: ClubRow, [first]: Economy[]): Assets {
  const assets: Assets = {
    id,
    seed,
    estate: estate === null ? foundEstate(first) : JSON.parse(estate),
    prospects: JSON.parse(prospects ?? '[]'),
  };
  return prospects === null ? withShortlistsFilled(assets, first) : assets;
}

/** Clubs' economies. Nothing runs in the background: a club's income is paid when it is read. */
export class Clubs {
  constructor(
    private readonly db: Store,
    private readonly clock: Clock,
    private readonly calendars: CalendarStore,
  ) {}

  /** Call it inside the transaction that makes the manager. */
  async create(trx: Store, managerId: string, now: number): Promise<void> {
    const { economy } = await this.calendars.read(trx);
    await insertClub(trx, managerId, generateClub(randomCode()), economy, now);
  }

  async summaryOf(managerId: string): Promise<ClubSummary> {
    const { assets, economy } = await this.readToShow(managerId);
    const { estate } = assets;
    return { day: estate.day, resources: estate.stocks, producers: producersOf(estate, economy) };
  }

  async detailsOf(managerId: string): Promise<ClubDetails> {
    const { db } = this;
    const { row, assets, economy, calendar } = await this.readToShow(managerId);
    const { estate, prospects } = assets;
    const daysToGo = estate.day + 1 - calendar.daysBetween(row.created_at, this.clock.date());
    return {
      identity: JSON.parse(row.identity),
      ...(await readPlayers(db, row.id)),
      estate,
      prospects,
      trophies: await trophiesOf(db, managerId, CABINET_SIZE),
      trophiesWon: await countTrophies(db, managerId),
      economy,
      nextDayInMs: Math.max(0, Math.ceil(daysToGo * calendar.dayMs)),
    };
  }

  deal(managerId: string, deal: Deal): Promise<void> {
    return this.db.transaction().execute(async (trx) => {
      const { assets, economy } = await this.lock(trx, managerId);
      const before = { ...assets, players: (await readPlayers(trx, assets.id)).players };
      const { estate, prospects, players } = makeDeal(before, deal, economy);
      await writeClub(trx, assets.id, { estate, prospects, ...(players !== before.players && { players }) });
    });
  }

  renamePlayer(managerId: string, id: string, name: string): Promise<void> {
    return this.db.transaction().execute(async (trx) => {
      const { row } = await this.lock(trx, managerId);
      const { players } = await readPlayers(trx, row.id);
      if (players.every((player) => player.id !== id)) throw refuse('unknown.player');
      await writePlayers(
        trx,
        row.id,
        players.map((player) => (player.id === id ? { ...player, name } : player)),
      );
    });
  }

  /** Call it inside the transaction that settles the match, with the club's row locked. */
  async payForMatch(trx: Store, row: ClubRow, outcome: Outcome): Promise<void> {
    const { assets, economy } = await this.bringUpToDate(trx, row);
    const estate = withMatchIncome(assets.estate, outcome, economy);
    if (estate !== assets.estate) await writeClub(trx, row.id, { estate, prospects: assets.prospects });
  }

  /** Call it inside the transaction that settles the cup. Null if the cup has paid already, or the club is gone. */
  async awardTrophy(trx: Store, managerId: string, { cupId, name, format, entrants }: CupWon): Promise<Trophy | null> {
    const row = await lockClub(trx, managerId);
    if (!row) return null;
    const { assets, calendar } = await this.bringUpToDate(trx, row);
    const sponsored = entrants >= calendar.economy.sponsors.fewestEntrants;
    const prize = sponsored ? signSponsor(assets.estate, cupId, calendar.economy) : null;
    const trophy = { cupId, name, format, entrants, wonAt: this.clock.date(), sponsor: prize?.firm.name ?? null };
    if (!(await giveTrophy(trx, managerId, trophy))) return null;
    if (prize) await writeClub(trx, row.id, { estate: prize.estate, prospects: assets.prospects });
    return trophy;
  }

  private async bringUpToDate(db: Store, row: ClubRow): Promise<CurrentClub> {
    const calendar = await this.calendars.read(db);
    const { economies } = calendar;
    const periods = calendar.periodsBetween(row.created_at, this.clock.date());
    const assets = advanceThrough(storedAssets(row, economies), periods);
    return { row, assets, economy: economyFor(assets.estate, economies), calendar };
  }

  private async lock(trx: Store, managerId: string): Promise<CurrentClub> {
    const row = await lockClub(trx, managerId);
    if (!row) throw noSuchClub();
    return this.bringUpToDate(trx, row);
  }

  /** A new day or prospect is stored before it is shown, so that no change of the clock or the economy takes it back. */
  private async readToShow(managerId: string): Promise<CurrentClub> {
    const club = await this.bringUpToDate(this.db, await readClub(this.db, managerId));
    const isStored = (['estate', 'prospects'] as const).every(
      (part) => club.row[part] === JSON.stringify(club.assets[part]),
    );
    if (isStored) return club;
    return this.db.transaction().execute(async (trx) => {
      const locked = await this.lock(trx, managerId);
      const { id, estate, prospects } = locked.assets;
      await writeClub(trx, id, { estate, prospects });
      return locked;
    });
  }
}
