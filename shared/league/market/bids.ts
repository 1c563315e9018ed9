import { type Refusal, refusal, refuse } from '../../languages/refusal.ts';
import type { CareerTuning, LeagueTuning } from '../tuning.ts';
import { clubOf, type LeagueClub, type World } from '../world.ts';
import { fairGainOf, fairPriceOf, pairRefusal } from './fairness.ts';
import { type Lot, lotOf } from './listings.ts';
import type { Bid } from './market.ts';
import { withMarket } from './moves.ts';
import { wageFor } from './prices.ts';
import { check, type Held, roomRefusal } from './room.ts';

/** A bidder names no wage: that follows from the player and the contract's length. */
export interface BidOrder {
  player: string;
  fee: number;
  /** The usual contract's, unless given. */
  seasons?: number;
}

export function checkLength(seasons: number, { contracts }: CareerTuning): void {
  if (!Number.isInteger(seasons) || seasons < 1 || seasons > contracts.longest) {
    throw refuse('bad-contract', { most: contracts.longest });
  }
}

export function isBetweenPeople(world: World, buyer: LeagueClub, { club }: Lot): boolean {
  return buyer.human && club !== null && clubOf(world, club).human;
}

/** A player whom one person lets go is no cheaper for another than he was, or a second account would release its stars. */
function leastBidOf(buyer: LeagueClub, { price, letGo }: Lot): number {
  return buyer.human && letGo && letGo.club !== buyer.id ? Math.max(price, letGo.fairPrice) : price;
}

/** What a club may bid. Only between people is there more to it than the lot's price. */
export function feeRangeOf(
  world: World,
  buyer: LeagueClub,
  lot: Lot,
  tuning: CareerTuning,
): { least: number; most: number } {
  if (!isBetweenPeople(world, buyer, lot) || lot.club === buyer.id)
    return { least: leastBidOf(buyer, lot), most: Infinity };
  const seller = clubOf(world, lot.club as string);
  const fair = fairPriceOf(world, seller, lot.id, tuning);
  return {
    least: Math.max(lot.price, fair - fairGainOf(world, buyer.id, fair, tuning)),
    most: fair + fairGainOf(world, seller.id, fair, tuning),
  };
}

/** Why a bid could not be honoured on top of what its club holds, or null if it could. */
export function bidRefusal(world: World, bid: Bid, lot: Lot, tuning: LeagueTuning, held?: Held): Refusal | null {
  const club = clubOf(world, bid.club);
  const { name } = lot.player;
  if (lot.club === club.id) return refusal('own-player', { name });
  const price = leastBidOf(club, lot);
  if (!Number.isInteger(bid.fee) || bid.fee < price) return refusal('bad-price.low', { name, least: price });
  const seller = isBetweenPeople(world, club, lot) ? clubOf(world, lot.club as string) : null;
  const tooOften = seller && pairRefusal(world, club.id, seller, tuning.careers);
  if (tooOften) return tooOften;
  const { least, most } = feeRangeOf(world, club, lot, tuning.careers);
  if (bid.fee < least) return refusal('lopsided.low', { name, least });
  if (bid.fee > most) return refusal('lopsided.high', { name, most });
  return roomRefusal(world, club, { cash: bid.fee, wages: bid.wage, places: 1, leaving: [] }, tuning, held);
}

export function withdrawBid(world: World, clubId: string, player: string): World {
  return withMarket(world, { bids: world.market.bids.filter((bid) => bid.club !== clubId || bid.player !== player) });
}

/** A sealed bid, to be opened when the round ends. A second for the same player replaces the first. */
export function placeBid(world: World, clubId: string, order: BidOrder, tuning: LeagueTuning): World {
  const { careers } = tuning;
  const { player, fee, seasons = careers.contracts.usual } = order;
  const lot = lotOf(world, player, tuning);
  if (!lot) throw refuse('not-for-sale');
  checkLength(seasons, careers);
  const others = withdrawBid(world, clubId, player);
  const most = careers.market.mostBids;
  if (bidsOf(others, clubId).length >= most) throw refuse('at-limit.bids', { most });
  const bid = { club: clubId, player, fee, seasons, wage: wageFor(lot, seasons, careers) };
  check(bidRefusal(others, bid, lot, tuning));
  return withMarket(world, { bids: [...others.market.bids, bid] });
}

/** For that club's manager alone. */
export function bidsOf({ market }: World, clubId: string): Bid[] {
  return market.bids.filter(({ club }) => club === clubId);
}
