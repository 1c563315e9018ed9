import { Cups } from '../../../client/connection/cups.ts';
import { challenge, finished } from '../../../server/testing/players.ts';
import { isBetweenRounds } from '../../../shared/cup/timetable.ts';
import type { Size } from './sizes.ts';
import type { TimedServer } from './timed-server.ts';

export const LOGIN = { username: 'veteran', password: 'a long career' };

/** What was really played, before it was copied to fill the store. */
export interface Originals {
  /** The manager with the long history. */
  token: string;
  managerId: string;
  matchId: string;
  /** Half played, and waiting for its host. */
  leagueId: string;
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

export async function playOriginals(server: TimedServer, size: Size): Promise<Originals> {
  const { id: matchId, home: veteran, away, kickOff } = await challenge(server.url);
  await kickOff();
  await finished(away, matchId);
  await veteran.request('POST', '/api/account/claim', LOGIN);
  const cups = new Cups(veteran);
  const cupId = await playCup(cups);

  const leagueId = await startCup(cups, 'league', size.leagueClubs);
  const league = cups.follow(leagueId);
  const waitsAt = (round: number): Promise<unknown> =>
    league.until(({ cup }) => cup.round === round && isBetweenRounds(cup));
  await waitsAt(1);
  for (let round = 1; round < size.leagueClubs / 2; round++) {
    await server.time('A league round, played out before a viewer', async () => {
      await cups.command(leagueId, { type: 'start-round', round });
      await waitsAt(round + 1);
    });
  }
  league.close();
  return { token: veteran.token as string, managerId: (await veteran.me()).id, matchId, leagueId, cupId };
}
