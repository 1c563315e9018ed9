import { createContext, useContext } from 'react';
import type { MarketDeal, MarketView, NewBid, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';

/** What the form for a trade starts with: the other club, and players' ids. */
export interface FirstTerms {
  club?: string;
  give?: string[];
  take?: string[];
}

export type MarketSheet = { type: 'bid' | 'contract' | 'train'; player: string } | ({ type: 'trade' } & FirstTerms);

/** The market as one viewer sees it, and what they can do in it. */
export interface MarketScene {
  market: MarketView;
  /** Null for a spectator, and once the league is closed. */
  club: OwnClub | null;
  open: (sheet: MarketSheet) => void;
  bid: (bid: NewBid) => Promise<unknown>;
  withdrawBid: (player: string) => Promise<unknown>;
  setShortlisted: (player: string, isWanted: boolean) => Promise<unknown>;
  deal: (deal: MarketDeal) => Promise<unknown>;
}

export const MarketContext = createContext<MarketScene | null>(null);

export function useMarket(): MarketScene {
  const scene = useContext(MarketContext);
  if (!scene) throw new Error('useMarket needs WithMarket above it.');
  return scene;
}

export type Trade = MarketView['trades'][number];

/** What is left after all that the club's bids and offers hold. */
export function roomOf({ estate, economy, players, wageBill, wageCap, held }: OwnClub): OwnClub['held'] {
  return {
    cash: Math.max(0, estate.stocks.cash - held.cash),
    wages: Math.max(0, wageCap - wageBill - held.wages),
    places: economy.squad.most - players.length - held.places,
  };
}

export function usualWageOf({ wagesAsked }: LeaguePlayer, { rules }: MarketView): number {
  return wagesAsked[rules.usualSeasons - 1];
}

/** What he would cost a round. A player who is bid for gets a new contract, and one who is traded keeps his own. */
export function wageOf(player: LeaguePlayer, market: MarketView): number {
  const isForSale = market.players.some(({ id }) => id === player.id);
  return player.contract && !isForSale ? player.contract.wage : usualWageOf(player, market);
}

/** The best in the squad who plays where he does, if anyone. */
export function rivalOf({ positions }: LeaguePlayer, squad: readonly LeaguePlayer[]): LeaguePlayer | undefined {
  return byRating(squad).find((each) => each.positions.includes(positions[0]));
}

export function byRating(players: readonly LeaguePlayer[]): LeaguePlayer[] {
  return players.toSorted((a, b) => b.rating - a.rating);
}
