import { withSigning } from '../../club/deals.ts';
import { refuse } from '../../languages/refusal.ts';
import { copyById, withId } from '../../squad/by-id.ts';
import { roundsInSeason, roundsPlayed } from '../calendar.ts';
import type { Footballer } from '../players/profile.ts';
import { type Contract, clubOf, type LeagueClub, type World, withClub } from '../world.ts';
import type { Market } from './market.ts';

export function footballerAt({ players, profiles }: LeagueClub, id: string): Footballer {
  const player = players.find((each) => each.id === id);
  if (!player) throw refuse('unknown.player');
  return { player, profile: profiles[id] };
}

export function isAt({ contracts }: LeagueClub, id: string): boolean {
  return Object.hasOwn(contracts, id);
}

export function withMarket(world: World, change: Partial<Market>): World {
  return { ...world, market: { ...world.market, ...change } };
}

/** For a player who joins now. It is a season before he can be sold on. */
export function newContract(world: World, wage: number, until: number): Contract {
  return { wage, until, forSaleFrom: roundsPlayed(world) + roundsInSeason(world.rules), letGo: false };
}

export function withPlayer(club: LeagueClub, { player, profile }: Footballer, contract: Contract): LeagueClub {
  return {
    ...club,
    players: withSigning(club.players, player),
    profiles: withId(club.profiles, player.id, profile),
    contracts: withId(club.contracts, player.id, contract),
  };
}

export function withoutPlayer(club: LeagueClub, id: string): LeagueClub {
  return {
    ...club,
    players: club.players.filter((player) => player.id !== id),
    profiles: copyById(club.profiles, id),
    contracts: copyById(club.contracts, id),
    form: club.form.filter((player) => player.id !== id),
  };
}

/** His figures, his tiredness and any injury or ban go with him. */
export function transfer(world: World, id: string, from: string, to: string, contract: Contract): World {
  const seller = clubOf(world, from);
  const buyer = withPlayer(clubOf(world, to), footballerAt(seller, id), contract);
  const form = [...buyer.form, ...seller.form.filter((player) => player.id === id)];
  return withClub(withClub(world, withoutPlayer(seller, id)), { ...buyer, form });
}

/** Drops each listing, bid and trade whose player is no longer where it supposes. */
export function tidied(world: World): World {
  const { market } = world;
  const allAt = (club: string, ids: readonly string[]): boolean => ids.every((id) => isAt(clubOf(world, club), id));
  const listings = market.listings.filter(({ club, player }) => allAt(club, [player]));
  const isOnOffer = (id: string): boolean =>
    listings.some(({ player }) => player === id) || market.freeAgents.some(({ player }) => player.id === id);
  return withMarket(world, {
    listings,
    bids: market.bids.filter(({ player }) => isOnOffer(player)),
    trades: market.trades.filter(({ from, to, give, take }) => allAt(from, give) && allAt(to, take)),
  });
}
