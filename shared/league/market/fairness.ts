import { type Refusal, refusal } from '../../languages/refusal.ts';
import { ratingOf } from '../../squad/player.ts';
import { roundsInSeason } from '../calendar.ts';
import type { CareerTuning } from '../tuning.ts';
import type { LeagueClub, World } from '../world.ts';
import { footballerAt, withMarket } from './moves.ts';
import { marketValueOf, wageFor } from './prices.ts';

// Friends share a network, so nothing tells a second account from a friend. These rules go by the deal alone.

function premiumOf(club: LeagueClub, id: string, { market }: CareerTuning): number {
  const rating = ratingOf(footballerAt(club, id).player);
  const rank = club.players.filter((other) => ratingOf(other) > rating).length;
  return market.premiums.find(({ best }) => rank < best)?.premium ?? 0;
}

/**
 * What a club's player costs a person who asks for him, whether a friend or the computer runs the club: his value, and
 * more for one of its best. They are scarce, so one that came at his bare value would be a gift.
 */
export function fairPriceOf({ rules }: World, club: LeagueClub, id: string, tuning: CareerTuning): number {
  return Math.round(marketValueOf(footballerAt(club, id), rules, tuning) * (1 + premiumOf(club, id, tuning)));
}

/** What the rest of his contract saves against the wage that he would ask now. Below 0 if he is overpaid. */
export function contractWorthOf(
  { rules, season, round }: World,
  club: LeagueClub,
  id: string,
  tuning: CareerTuning,
): number {
  const { wage, until } = club.contracts[id];
  const seasons = until - season + 1;
  const asked = wageFor(footballerAt(club, id), Math.min(seasons, tuning.contracts.longest), tuning);
  return (asked - wage) * (seasons * roundsInSeason(rules) - round);
}

/** In a trade a player keeps his contract, so that counts too. A reserve's low wage does not: nobody would pay him more. */
export function tradePriceOf(world: World, club: LeagueClub, id: string, tuning: CareerTuning): number {
  const contract = contractWorthOf(world, club, id, tuning);
  return fairPriceOf(world, club, id, tuning) + (premiumOf(club, id, tuning) > 0 ? contract : Math.min(0, contract));
}

/**
 * The most that a club may gain from another person, in a deal in which the players are worth `stake`. The limit for
 * a season stops many small gifts from adding up.
 */
export function fairGainOf({ rules, market }: World, clubId: string, stake: number, tuning: CareerTuning): number {
  const left = tuning.market.favours * roundsInSeason(rules) - (market.favours[clubId] ?? 0);
  return Math.max(0, Math.floor(Math.min(tuning.market.fairGap * stake, left)));
}

/**
 * Why two people's clubs may not deal again this season, or null if they may. Even at fair prices, a club that agrees to
 * everything is worth having, and the more so the more often it can be asked.
 */
export function pairRefusal(
  { market }: World,
  clubId: string,
  other: LeagueClub,
  tuning: CareerTuning,
): Refusal | null {
  const most = tuning.market.dealsAPair;
  const made = market.deals.filter((pair) => pair.includes(clubId) && pair.includes(other.id)).length;
  return made < most ? null : refusal('at-limit.deals', { club: other.identity.name, most });
}

/** Records a deal between people. `gain` is the first club's, and below 0 if the other gained. */
export function withFavour(world: World, clubId: string, otherId: string, gain: number): World {
  const { favours, deals } = world.market;
  return withMarket(world, {
    favours: { ...favours, [clubId]: (favours[clubId] ?? 0) + gain, [otherId]: (favours[otherId] ?? 0) - gain },
    deals: [...deals, [clubId, otherId]],
  });
}
