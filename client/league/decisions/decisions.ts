import type { Prospect } from '../../../shared/club/academy.ts';
import type { Building } from '../../../shared/club/economy.ts';
import { buildingsOf, levelOf } from '../../../shared/club/estate.ts';
import { canPay, type Stocks } from '../../../shared/club/resources.ts';
import { sessionsFor } from '../../../shared/club/training.ts';
import { awaits } from '../../../shared/league/market/awaits.ts';
import type { MarketView, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { LeaguePlayer, MarketPlayer } from '../../../shared/protocol/league-players.ts';
import { squadRating } from '../../../shared/squad/player.ts';
import { byRating, rivalOf, roomOf, type Trade, usualWageOf } from '../market/market.ts';

export type Decision =
  | { type: 'trade'; trade: Trade }
  | { type: 'opened'; won: number; bids: number }
  | { type: 'sealed'; bids: number }
  | { type: 'rest' | 'renew'; player: LeaguePlayer; others: number }
  | { type: 'train'; player: LeaguePlayer }
  | { type: 'bid'; player: MarketPlayer; rival: LeaguePlayer }
  | { type: 'recruit'; player: LeaguePlayer; prospect: Prospect }
  | { type: 'build'; building: Building; level: number };

/** A round's rest leaves only those who ran most below this. */
const REST_BELOW = 93;
/** Rating points below his potential. What training adds above that fades. */
const ROOM_TO_GROW = 0.5;
/** Rating points by which a signing must beat the club's best in his position. */
const WORTHWHILE_GAIN = 0.3;
/** A new wage starts at once, so a renewal is suggested only in this many last rounds of a season. */
const RENEWAL_ROUNDS = 4;

function spendable(club: OwnClub): Stocks {
  return { ...club.estate.stocks, cash: roomOf(club).cash };
}

function bestOf(type: 'rest' | 'renew', players: LeaguePlayer[]): Decision[] {
  return players.length > 0 ? [{ type, player: byRating(players)[0], others: players.length - 1 }] : [];
}

function canSign(player: LeaguePlayer, club: OwnClub, market: MarketView): boolean {
  const { wages, places } = roomOf(club);
  return places > 0 && usualWageOf(player, market) <= wages;
}

function bidsOpened({ id }: OwnClub, { opened }: MarketView): Decision[] {
  const own = opened.filter(({ bids }) => bids.some(({ club }) => club === id));
  return own.length > 0 ? [{ type: 'opened', bids: own.length, won: own.filter(({ to }) => to === id).length }] : [];
}

function training(club: OwnClub): Decision[] {
  const { estate, economy } = club;
  const canTrain = (player: LeaguePlayer): boolean =>
    player.sessionsLeft > 0 &&
    sessionsFor(player, estate, economy).some(
      ({ attribute, ceiling, price }) => player.attributes[attribute] < ceiling && canPay(spendable(club), price),
    );
  const grows = ({ potential, rating }: LeaguePlayer): number => Number(potential.likely - rating >= ROOM_TO_GROW);
  const player = club.players
    .toSorted((a, b) => grows(b) - grows(a) || b.potential.likely - a.potential.likely)
    .find(canTrain);
  return player ? [{ type: 'train', player }] : [];
}

function bidding(club: OwnClub, market: MarketView): Decision[] {
  if (market.bids.length > 0) return [{ type: 'sealed', bids: market.bids.length }];
  return market.players
    .filter((lot) => lot.club !== club.id && lot.price <= roomOf(club).cash && canSign(lot, club, market))
    .flatMap((player) => {
      const rival = rivalOf(player, club.players);
      return rival && player.rating >= rival.rating + WORTHWHILE_GAIN ? { type: 'bid' as const, player, rival } : [];
    })
    .sort((a, b) => b.player.rating - b.rival.rating - (a.player.rating - a.rival.rating))
    .slice(0, 1);
}

function recruiting(club: OwnClub, market: MarketView): Decision[] {
  const standard = squadRating(club.players);
  return club.prospects
    .map((prospect, at) => ({ type: 'recruit' as const, prospect, player: club.scouted[at] }))
    .filter(({ prospect, player }) => canPay(spendable(club), prospect.price) && canSign(player, club, market))
    .filter(({ player }) => player.potential.likely > standard)
    .sort((a, b) => b.player.potential.likely - a.player.potential.likely)
    .slice(0, 1);
}

function building(club: OwnClub): Decision[] {
  return buildingsOf(club.economy)
    .flatMap((each) => {
      const level = levelOf(club.estate, each);
      const cost = each.levels[level]?.cost;
      return cost && canPay(spendable(club), cost) ? { building: each, level: level + 1, cash: cost.cash ?? 0 } : [];
    })
    .sort((a, b) => a.cash - b.cash)
    .slice(0, 1)
    .map(({ building, level }) => ({ type: 'build', building, level }));
}

/** What other people wait for comes first. Then the best step of each kind, if the club can pay for one. */
export function decisionsOf(club: OwnClub, market: MarketView, roundsLeft: number): Decision[] {
  const tired = club.players.filter(({ fitness, absence }) => fitness < REST_BELOW && !absence);
  const ending = club.players.filter(({ contract }) => contract && contract.until <= market.season && !contract.letGo);
  return [
    ...market.trades.filter((trade) => awaits(club.id, trade)).map((trade): Decision => ({ type: 'trade', trade })),
    ...bidsOpened(club, market),
    ...bestOf('rest', tired),
    ...bidding(club, market),
    ...bestOf('renew', roundsLeft <= RENEWAL_ROUNDS ? ending : []),
    ...training(club),
    ...recruiting(club, market),
    ...building(club),
  ];
}
