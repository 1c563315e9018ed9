import type { NewsEntry } from '../protocol/league-news.ts';
import { ratingOf } from '../squad/player.ts';
import type { Position } from '../squad/positions.ts';
import type { RecordId } from './history.ts';
import type { Footballer } from './players/profile.ts';

type Named = { player: string; name: string };
/** As he was on the day, since the signing's picture must outlast him. */
type Signed = Named & { face: number; nationality: string; age: number; position: Position; rating: number };

/** `club`, `from`, `to`, `other` and `against` are clubs' ids. A `division` counts from 0, the top one. */
interface NewsValues {
  'hat-trick': Named & { club: string; against: string; goals: number };
  injured: Named & { club: string; matches: number };
  suspended: Named & { club: string; matches: number };

  'cup-won': { club: string; against: string; season: number };
  champion: { club: string; division: number; points: number; season: number };
  /** To that division. */
  promoted: { club: string; division: number };
  relegated: { club: string; division: number };
  'wooden-spoon': { club: string; season: number };
  record: { record: RecordId; club: string; value: number };
  'season-begun': { season: number };
  /** A free agent. */
  signed: Signed & { to: string; fee: number; bids: number };
  sold: Signed & { from: string; to: string; fee: number; bids: number };
  /** One for each player in a trade. `fee` is his share of the cash that went the other way. */
  traded: Signed & { from: string; to: string; fee: number };
  'trade-vote': { trade: number; club: string; other: string };
  'trade-off': { trade: number; club: string; other: string };
  released: Named & { club: string };
  'contract-ended': Named & { club: string };
  'assistant-renewed': Named & { club: string; until: number };
  'assistant-signed': Named & { club: string };
  retired: Named & { club: string; age: number; played: number; goals: number };
  'in-debt': { club: string; debt: number };
}

export type NewsCode = keyof NewsValues;

/** Something that happened, for everybody to read. The page words it. */
export type News = { [Code in NewsCode]: { code: Code; values: NewsValues[Code] } }[NewsCode];

export type Signing = Extract<News, { code: 'signed' | 'sold' | 'traded' }>;

export function isSigning(news: News): news is Signing {
  return news.code === 'signed' || news.code === 'sold' || news.code === 'traded';
}

/** Null for any other news. */
export function signingIn({ event }: NewsEntry): Signing | null {
  const news = event as unknown as News;
  return event.type === 'football' && isSigning(news) ? news : null;
}

export function signedOf({ player, profile: { face, nationality } }: Footballer): Signed {
  const { id, name, age, positions } = player;
  return { player: id, name, face, nationality, age, position: positions[0], rating: ratingOf(player) };
}
