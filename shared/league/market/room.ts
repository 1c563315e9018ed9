import { type Refusal, RefusalError, refusal } from '../../languages/refusal.ts';
import { isKeeper, type Player } from '../../squad/player.ts';
import { roundsPlayed } from '../calendar.ts';
import { cashOf, wageBillOf } from '../money.ts';
import type { LeagueTuning } from '../tuning.ts';
import { clubOf, type LeagueClub, type World } from '../world.ts';
import type { Trade, TradeTerms } from './market.ts';
import { footballerAt } from './moves.ts';
import { wageCapOf } from './prices.ts';

/** What a deal asks of one club. Each figure is net, and below 0 if the deal gives more than it takes. */
export interface Demand {
  cash: number;
  wages: number;
  places: number;
  leaving: readonly string[];
  /** A goalkeeper comes. */
  keeper?: boolean;
}

export const NO_DEMAND: Demand = { cash: 0, wages: 0, places: 0, leaving: [] };

export function demandOfTrade(world: World, trade: TradeTerms & Pick<Trade, 'from'>, clubId: string): Demand {
  const asks = clubId === trade.from;
  const [own, other] = [clubOf(world, clubId), clubOf(world, asks ? trade.to : trade.from)];
  const [leaving, coming] = asks ? [trade.give, trade.take] : [trade.take, trade.give];
  const wagesOf = (club: LeagueClub, ids: readonly string[]): number =>
    ids.reduce((total, id) => total + club.contracts[id].wage, 0);
  return {
    cash: asks ? trade.cash : -trade.cash,
    wages: wagesOf(other, coming) - wagesOf(own, leaving),
    places: coming.length - leaving.length,
    leaving,
    keeper: coming.some((id) => isKeeper(footballerAt(other, id).player)),
  };
}

/** An offer binds the club that makes it at once, and the other from when it agrees. */
function tradesBinding({ market }: World, clubId: string): Trade[] {
  return market.trades.filter(({ from, to, status }) => from === clubId || (to === clubId && status !== 'offered'));
}

/** What a club's bids, listings and trades hold. Any of them may fall through, so none counts for what it would bring. */
export interface Held extends Demand {
  /** The most by which the squad could shrink. */
  shrinks: number;
}

export const NOTHING_HELD: Held = { ...NO_DEMAND, shrinks: 0 };

/** Secret, since it shows the club's bids. */
export function heldBy(world: World, clubId: string): Held {
  const leaving = world.market.listings.filter(({ club }) => club === clubId).map(({ player }) => player);
  const held = { cash: 0, wages: 0, places: 0, leaving, shrinks: leaving.length };
  for (const { club, fee, wage } of world.market.bids) {
    if (club !== clubId) continue;
    held.cash += fee;
    held.wages += wage;
    held.places++;
  }
  for (const trade of tradesBinding(world, clubId)) {
    const demand = demandOfTrade(world, trade, clubId);
    held.cash += Math.max(0, demand.cash);
    held.wages += Math.max(0, demand.wages);
    held.places += Math.max(0, demand.places);
    held.shrinks += Math.max(0, -demand.places);
    leaving.push(...demand.leaving);
  }
  return held;
}

/** Why a club could not honour a deal on top of what is held, or null if it could. */
export function roomRefusal(
  world: World,
  club: LeagueClub,
  demand: Demand,
  { economy, careers }: LeagueTuning,
  held: Held = heldBy(world, club.id),
): Refusal | null {
  const { players } = club;
  const { fewest, most } = economy.squad;
  const lacking = demand.cash + held.cash - cashOf(club);
  if (demand.cash > 0 && lacking > 0) {
    return held.cash > 0
      ? refusal('cannot-afford.held', { lacking, held: held.cash })
      : { reason: 'cannot-afford', values: { cash: lacking } };
  }
  const cap = wageCapOf(world.rules, careers);
  const over = demand.wages > 0 ? wageBillOf(club) + held.wages + demand.wages - cap : 0;
  if (over > 0) return refusal('over-cap', { over, cap });
  if (demand.places > 0 && players.length + held.places + demand.places > most) {
    return refusal('at-limit.squad-promised', { most });
  }
  if (demand.places < 0 && players.length - held.shrinks + demand.places < fewest) {
    return refusal('at-limit.squad-leaving', { fewest });
  }
  const keeper = demand.leaving.map((id) => footballerAt(club, id).player).find(isKeeper);
  const stays = (player: Player): boolean => !demand.leaving.includes(player.id) && !held.leaving.includes(player.id);
  if (keeper && !demand.keeper && !players.some((player) => isKeeper(player) && stays(player))) {
    return refusal('at-limit.only-keeper', { name: keeper.name });
  }
  return null;
}

/** Why a player cannot be sold or traded now, or null if he can. */
export function saleRefusal(world: World, club: LeagueClub, id: string): Refusal | null {
  const { name } = footballerAt(club, id).player;
  const rounds = club.contracts[id].forSaleFrom - roundsPlayed(world);
  return rounds > 0 ? refusal('just-signed', { name, rounds }) : promiseRefusal(world, club, id);
}

/** A player whom a trade binds can be neither sold, released nor given another contract. */
export function promiseRefusal(world: World, club: LeagueClub, id: string): Refusal | null {
  const promised = tradesBinding(world, club.id).some(({ give, take }) => give.includes(id) || take.includes(id));
  return promised ? refusal('promised', { name: footballerAt(club, id).player.name }) : null;
}

export function check(refused: Refusal | null): void {
  if (refused) throw new RefusalError(refused);
}
