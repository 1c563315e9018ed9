import type { Draft } from '../../cup/draft.ts';
import { refuse } from '../../languages/refusal.ts';
import { isPerson } from '../../protocol/bot-id.ts';
import type { LeagueEvent, NewsEntry } from '../../protocol/league-news.ts';
import type { LeagueSettings, LeagueStatus, Proposal } from '../../protocol/league-view.ts';
import type { Identity } from '../../squad/identity.ts';

/** A club, and who runs it. */
export interface Entry {
  id: string;
  identity: Identity;
  /** Null while the computer manages it. */
  managerId: string | null;
  /** The imported squad that it was entered with, if any. */
  squadId?: string;
  /** The season in which its manager took it over, or 0 if they entered it. */
  takenOverIn: number;
  /** Rounds that have ended since its manager last opened the league. */
  roundsUnseen: number;
  /** The others waited for its manager in vain, and will not again until that manager is back. */
  absent: boolean;
}

/** A fixture of the present round. */
export interface Pairing {
  slot: number;
  home: string;
  away: string;
  kickedOff: boolean;
  proposal?: Proposal;
}

export interface Break {
  until: number | null;
  /** The next round's time before the break, which holds again if the break ends in time. */
  wasAt: number | null;
  organiserSeenAt: number;
}

/** The people and the calendar of a league. Its football is in its `World`. It is never changed in place. */
export interface League {
  settings: LeagueSettings;
  status: LeagueStatus;
  organiserId: string | null;
  invite: string;
  seed: string;
  clubs: Entry[];
  /** How many have ever entered, so that no id is used twice. */
  entries: number;
  /** Who gave up which club this season. */
  leavers: { managerId: string; club: string }[];
  clubLinks: { club: string; invite: string; expiresAt: number }[];
  draft: (Draft & { endsAt: number }) | null;
  season: number;
  round: number;
  pairings: Pairing[];
  /** When each of the season's rounds falls, and last of all the next season's first. Null if it waits for people. */
  times: (number | null)[];
  /** The round whose time the organiser has set, which therefore is never brought forward. */
  postponed: number | null;
  /** The time to which a round last moved because the server was off. */
  missedTo?: number;
  break: Break | null;
  ready: string[];
  waitsUntil: number | null;
  /** The present round is played out at once. */
  playOut: boolean;
  /** Rounds that have ended since any person last opened the league. */
  roundsUnseen: number;
  newsCount: number;
  /** News that is not stored yet. It is kept apart from the league, which therefore does not grow. */
  freshNews: NewsEntry[];
}

/** Who does something, if anyone, and on what date. */
export interface Actor {
  by: string | null;
  at: number;
}

export function newLeague(basis: Pick<League, 'settings' | 'organiserId' | 'invite' | 'seed'>): League {
  return {
    ...basis,
    status: 'lobby',
    clubs: [],
    entries: 0,
    leavers: [],
    clubLinks: [],
    draft: null,
    season: 1,
    round: 0,
    pairings: [],
    times: [],
    postponed: null,
    break: null,
    ready: [],
    waitsUntil: null,
    playOut: false,
    roundsUnseen: 0,
    newsCount: 0,
    freshNews: [],
  };
}

export function withNews(league: League, { by, at }: Actor, event: LeagueEvent): League {
  const { season, round, freshNews } = league;
  const seq = league.newsCount + 1;
  return { ...league, newsCount: seq, freshNews: [...freshNews, { seq, at, season, round, by, event }] };
}

export function clubCountOf({ size, divisions }: Pick<LeagueSettings, 'size' | 'divisions'>): number {
  return size * divisions;
}

export function roundsInSeason({ times }: League): number {
  return times.length - 1;
}

export function entryOf({ clubs }: League, managerId: string | undefined): Entry | undefined {
  return clubs.find((club) => club.managerId === managerId);
}

export function ownEntry(league: League, managerId: string): Entry {
  const entry = entryOf(league, managerId);
  if (!entry) throw refuse('not-entered.league');
  return entry;
}

export function entryById({ clubs }: League, id: string): Entry {
  const entry = clubs.find((club) => club.id === id);
  if (!entry) throw refuse('not-found.league-club');
  return entry;
}

export function withEntry(league: League, id: string, change: Partial<Entry>): League {
  return { ...league, clubs: league.clubs.map((club) => (club.id === id ? { ...club, ...change } : club)) };
}

/** The clubs that the computer does not run. */
export function managedClubs({ clubs }: League): Entry[] {
  return clubs.filter(({ managerId }) => managerId !== null);
}

/** A bot never tires, so it must not play a league away from its people. Where there are none, bots set the pace. */
export function setsThePace(league: League, managerId: string): boolean {
  return isPerson(managerId) || !managedClubs(league).some((club) => isPerson(club.managerId as string));
}

/** Someone who sets the pace is ready for the round. */
export function isSomeoneWaiting(league: League): boolean {
  return managedClubs(league).some(
    ({ id, managerId }) => league.ready.includes(id) && setsThePace(league, managerId as string),
  );
}

/** The organiser and the clubs' managers. */
export function memberIdsOf({ organiserId, clubs }: League): string[] {
  return [...new Set([organiserId, ...clubs.map(({ managerId }) => managerId)])].filter((id) => id !== null);
}

export function checkOpen({ status }: League): void {
  if (status === 'closed') throw refuse('league-closed');
}

export function checkUnderWay(league: League): void {
  checkOpen(league);
  if (league.status === 'lobby' || league.status === 'draft') throw refuse('not-started.league');
}

export function checkOrganiser({ organiserId }: League, managerId: string): void {
  if (managerId !== organiserId) throw refuse('not-the-organiser');
}
