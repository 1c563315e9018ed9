import { setTimeout as sleep } from 'node:timers/promises';
import { Dugout } from '../../../client/connection/index.ts';
import { challenge } from '../../../server/testing/players.ts';
import { timeEndOfSeason, timeLeagueDeals, timeLeagueReading, timeNewLeagues } from './league-routes.ts';
import { timeAccount, timePush, timeReading, timeSquads } from './manager-routes.ts';
import { LOGIN, type Originals } from './originals.ts';
import { timePictures } from './picture-routes.ts';
import { timeChallenge, timeCups, timeDraft, timeMatches } from './playing-routes.ts';
import type { Size } from './sizes.ts';
import type { TimedServer } from './timed-server.ts';

const PASSES = 3;
const SIGN_INS = 16;
/** Long enough for a wave to have reached the server. */
const HEAD_START_MS = 30;

async function timeWaves(server: TimedServer, size: Size): Promise<void> {
  const arrive = async (): Promise<unknown> => {
    const { token } = JSON.parse(await server.send('POST /api/guests', { body: { name: 'Ann' } }));
    const { id } = JSON.parse(await server.send('POST /api/matches', { token, body: { opponent: 'ai' } }));
    return server.send('POST /api/matches/{id}/seat', { token, id });
  };
  await server.time('A wave of guests, each making a match and taking a seat', () =>
    Promise.all(Array.from({ length: size.wave }, arrive)),
  );
  const { id, home } = await challenge(server.url);
  const signIns = Array.from({ length: SIGN_INS }, () => server.send('POST /api/account/sign-in', { body: LOGIN }));
  await sleep(HEAD_START_MS);
  await server.time(`A command during ${SIGN_INS} sign-ins`, () =>
    server.send('POST /api/matches/{id}/commands', { token: home.token, id, body: { id: 'ready', type: 'ready' } }),
  );
  await Promise.all(signIns);
}

async function checkNoneMissed({ url, figures }: TimedServer): Promise<void> {
  const { paths } = (await new Dugout(url).call('GET /api/openapi.json')) as { paths: Record<string, object> };
  const missed = Object.entries(paths)
    .flatMap(([path, operations]) => Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`))
    .filter((route) => !figures.rows.has(route));
  if (missed.length > 0) throw new Error(`These routes are not timed: ${missed.join(', ')}`);
}

export async function fillLobby(url: string, size: Size): Promise<void> {
  for (let count = 0; count < size.liveMatches; count++) {
    await (await challenge(url, { listed: true, paceMs: 60_000 })).kickOff();
  }
}

export async function timeRoutes(server: TimedServer, originals: Originals, size: Size): Promise<void> {
  for (let pass = 0; pass < PASSES; pass++) {
    await timeReading(server, originals);
    await timeAccount(server);
    await timePush(server);
    await timeSquads(server, originals, size);
    await timeMatches(server, originals);
    await timeChallenge(server, originals);
    await timeCups(server, originals, size);
    await timeDraft(server, size);
    await timeLeagueReading(server, originals, size);
    await timeLeagueDeals(server, originals);
    await timeNewLeagues(server, size);
  }
  await timePictures(server, originals, size);
  await timeEndOfSeason(server, originals);
  await timeWaves(server, size);
  await checkNoneMissed(server);
}

/** It takes the long history away, so it comes last. */
export async function timeDeletion(server: TimedServer, { token }: Originals): Promise<void> {
  await server.ask('POST /api/account/delete', { token, body: { password: LOGIN.password }, note: 'a long history' });
}
