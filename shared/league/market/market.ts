import type { Footballer } from '../players/profile.ts';

export interface FreeAgent extends Footballer {
  /** If a person let him go this season: the club, and what he would have cost another person there. */
  letGo?: { club: string; fairPrice: number };
}

export interface Listing {
  player: string;
  club: string;
  /** The least bid. */
  price: number;
}

/** It holds its fee, its wage under the cap and a place in the squad until it is opened. */
export interface Bid {
  club: string;
  player: string;
  fee: number;
  /** The contract on offer. The wage is what he asked for that many seasons. */
  seasons: number;
  wage: number;
}

/** One player's bids once they are open, the highest first. */
export interface Auction {
  player: string;
  name: string;
  /** Null for a free agent. */
  from: string | null;
  /** Null if no bid could be honoured. */
  to: string | null;
  bids: Pick<Bid, 'club' | 'fee'>[];
}

export interface TradeTerms {
  /** The club that is asked. */
  to: string;
  /** Players' ids. */
  give: string[];
  take: string[];
  /** What the club that asks pays. Below 0, what it is paid. */
  cash: number;
}

export interface Trade extends TradeTerms {
  id: number;
  from: string;
  /** An agreed trade is made when the round ends. A lopsided one is first put to the vote. */
  status: 'offered' | 'voting' | 'agreed';
  /** The clubs that have voted for it. */
  approvals: string[];
  roundsLeft: number;
}

export interface Market {
  freeAgents: FreeAgent[];
  listings: Listing[];
  /** Secret until they are opened. */
  bids: Bid[];
  /** As they were last opened. */
  opened: Auction[];
  trades: Trade[];
  /** How many were ever offered, so that no id is used twice. */
  tradesOffered: number;
  /** By club: what it has gained this season, over fair value, from other people. */
  favours: Record<string, number>;
  /** The two clubs of each deal between people this season that had no vote. */
  deals: [string, string][];
}

export const EMPTY_MARKET: Market = {
  freeAgents: [],
  listings: [],
  bids: [],
  opened: [],
  trades: [],
  tradesOffered: 0,
  favours: {},
  deals: [],
};
