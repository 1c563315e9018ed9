import { Cups } from '../../../client/connection/cups.ts';
import { Leagues } from '../../../client/connection/leagues.ts';
import { challenge, finished } from '../../../server/testing/players.ts';
import { isBetweenRounds } from '../../../shared/cup/timetable.ts';
import { type Size, USUAL } from './sizes.ts';

export const LOGIN = { username: 'veteran', password: 'a long career' };

/** What was really played, before it was copied to fill the store. */
export interface Originals {
  /** The manager with the long history. */
  token: string;
  managerId: string;
  matchId: string;
  /** All play all. It is half played, and waits for its host. */
  longCupId: string;
  /** The manager is the only person in any of these. */
  leagueId: string;
  otherLeagueIds: string[];
  /** Eight clubs, finished. */
  cupId: string;
}

async function startCup(cups: Cups, format: 'league' | 'knockout', clubs: number): Promise<string> {
  const rounds = format === 'league' ? 'manual' : 'auto';
  const { id } = await cups.create({ name: 'The Long Haul', format, size: clubs, rounds, carryOver: true });
  await cups.leave(id);
  await cups.command(id, { type: 'play-out', on: true });
  await cups.start(id);
  return id;
}

export async function playCup(cups: Cups): Promise<string> {
  const id = await startCup(cups, 'knockout', 8);
  const live = cups.follow(id);
  await live.until(({ cup }) => cup.status === 'finished').finally(() => live.close());
  return id;
}

/** Of a cup that waits for its host, while a page follows it. */
export async function playCupRounds(cups: Cups, id: string, count: number): Promise<void> {
  const live = cups.follow(id);
  const first = (await live.until(({ cup }) => cup.round > 0 && isBetweenRounds(cup))).cup.round;
  for (let round = first; round < first + count; round++) {
    await cups.command(id, { type: 'start-round', round });
    await live.until(({ cup }) => cup.round === round + 1 && isBetweenRounds(cup));
  }
  live.close();
}

async function startLeague(leagues: Leagues, { clubs, divisions }: Size['league']): Promise<string> {
  const schedule = { type: 'ready' } as const;
  return (await leagues.create({ name: 'Thursdays', size: clubs, divisions, cup: true, schedule, start: true })).id;
}

export async function playOriginals(url: string, size: Size): Promise<Originals> {
  const { id: matchId, home: veteran, away, kickOff } = await challenge(url);
  await kickOff();
  await finished(away, matchId);
  await veteran.request('POST', '/api/account/claim', LOGIN);
  const cups = new Cups(veteran);
  const cupId = await playCup(cups);
  const longCupId = await startCup(cups, 'league', size.cupClubs);
  await playCupRounds(cups, longCupId, size.cupClubs / 2 - 2);

  const leagues = new Leagues(veteran);
  const leagueId = await startLeague(leagues, size.league);
  const otherLeagueIds: string[] = [];
  while (otherLeagueIds.length < size.leagues - 1) otherLeagueIds.push(await startLeague(leagues, USUAL.league));
  const managerId = (await veteran.me()).id;
  return { token: veteran.token as string, managerId, matchId, cupId, longCupId, leagueId, otherLeagueIds };
}
