import { type Refusal, refusal } from '../../languages/refusal.ts';
import type { LeagueTuning } from '../tuning.ts';
import { clubOf, type LeagueClub, type World } from '../world.ts';
import { fairPriceOf } from './fairness.ts';
import type { FreeAgent, Listing } from './market.ts';
import { footballerAt, tidied, withMarket } from './moves.ts';
import { marketValueOf } from './prices.ts';
import { check, NO_DEMAND, roomRefusal, saleRefusal } from './room.ts';

/** A player who can be bid for. */
export interface Lot extends FreeAgent {
  id: string;
  /** Null for a free agent. */
  club: string | null;
  /** The least bid. A free agent's is his value. */
  price: number;
  value: number;
}

function freeLot({ rules }: World, { player, profile, letGo }: FreeAgent, { careers }: LeagueTuning): Lot {
  const value = marketValueOf({ player, profile }, rules, careers);
  return { id: player.id, player, profile, letGo, club: null, price: value, value };
}

function listedLot(world: World, { club, player: id, price }: Listing, { careers }: LeagueTuning): Lot {
  const { player, profile } = footballerAt(clubOf(world, club), id);
  return {
    id,
    player,
    profile,
    letGo: undefined,
    club,
    price,
    value: marketValueOf({ player, profile }, world.rules, careers),
  };
}

/** With their secret profiles: `marketOf`, in views.ts, is what people see. */
export function lotsOf(world: World, tuning: LeagueTuning): Lot[] {
  const { listings, freeAgents } = world.market;
  return [
    ...listings.map((listing) => listedLot(world, listing, tuning)),
    ...freeAgents.map((footballer) => freeLot(world, footballer, tuning)),
  ];
}

export function lotOf(world: World, id: string, tuning: LeagueTuning): Lot | undefined {
  const listing = world.market.listings.find(({ player }) => player === id);
  if (listing) return listedLot(world, listing, tuning);
  const free = world.market.freeAgents.find(({ player }) => player.id === id);
  return free && freeLot(world, free, tuning);
}

/** What a club may ask for one of its players. */
function askingRangeOf(
  world: World,
  club: LeagueClub,
  id: string,
  { careers }: LeagueTuning,
): { least: number; most: number } {
  const { least, most } = careers.market.asking;
  const value = marketValueOf(footballerAt(club, id), world.rules, careers);
  return {
    least: Math.ceil(least * value),
    most: Math.floor(most * (club.human ? fairPriceOf(world, club, id, careers) : value)),
  };
}

/** For a player who is not listed yet. */
export function listingRefusal(
  world: World,
  { club: clubId, player, price }: Listing,
  tuning: LeagueTuning,
): Refusal | null {
  const club = clubOf(world, clubId);
  const { least, most } = askingRangeOf(world, club, player, tuning);
  if (!Number.isInteger(price) || price < least || price > most) return refusal('bad-price.asking', { least, most });
  return (
    saleRefusal(world, club, player) ??
    roomRefusal(world, club, { ...NO_DEMAND, places: -1, leaving: [player] }, tuning)
  );
}

function withoutListing(world: World, clubId: string, id: string): World {
  const listings = world.market.listings.filter(({ club, player }) => club !== clubId || player !== id);
  return withMarket(world, { listings });
}

/** Listing him again changes his price, and drops the bids that are now below it. */
export function listPlayer(
  world: World,
  clubId: string,
  { player, price }: Omit<Listing, 'club'>,
  tuning: LeagueTuning,
): World {
  const listing = { club: clubId, player, price };
  const unlisted = withoutListing(world, clubId, player);
  check(listingRefusal(unlisted, listing, tuning));
  const { listings, bids } = unlisted.market;
  return withMarket(world, {
    listings: [...listings, listing],
    bids: bids.filter((bid) => bid.player !== player || bid.fee >= price),
  });
}

/** Any bids for him are dropped, unseen. */
export function unlistPlayer(world: World, clubId: string, player: string): World {
  return tidied(withoutListing(world, clubId, player));
}
