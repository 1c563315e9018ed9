import { createECDH, randomBytes } from 'node:crypto';
import { Dugout } from '../../../client/connection/index.ts';
import { guest } from '../../../server/testing/players.ts';
import type { CarryLink, Credentials } from '../../../shared/protocol/managers.ts';
import type { MatchList } from '../../../shared/protocol/matches.ts';
import type { Originals } from './originals.ts';
import type { Size } from './sizes.ts';
import { FIRST_CLUB, playersFor, squadFileOf } from './squad-file.ts';
import { METRICS_TOKEN, type TimedServer } from './timed-server.ts';

export async function timeReading(server: TimedServer, { token }: Originals): Promise<void> {
  const open = '/healthz /readyz /api/catalog /api/openapi.json /api/suggested-name /api/matches /api/online';
  for (const path of open.split(' ')) await server.ask(`GET ${path}`);
  await server.ask('GET /metrics', { token: METRICS_TOKEN });
  const own = 'me me/head-to-head me/cups me/plans club club/details squads account account/export';
  for (const path of own.split(' ')) await server.ask(`GET /api/${path}`, { token });
  const { next } = await server.ask<MatchList>('GET /api/me/matches', { token });
  await server.ask('GET /api/me/matches', { token, query: `?before=${next}`, note: 'older' });
}

/** A new manager's whole life. */
export async function timeAccount(server: TimedServer): Promise<void> {
  const { token } = await server.ask<Credentials>('POST /api/guests', { body: { name: 'Ann' } });
  await server.ask('POST /api/account/resume');
  await server.ask('PATCH /api/me', { token, body: { name: 'Anna' } });
  const { code } = await server.ask<CarryLink>('POST /api/me/carry', { token });
  await server.ask('POST /api/carry', { body: { code } });
  const { identity, players } = await new Dugout(server.url, token).call('GET /api/club/details');
  await server.ask('PUT /api/club/identity', { token, body: identity });
  await server.ask('PATCH /api/club/players/{id}', { token, id: players[0].id, body: { name: 'Ann Other' } });
  await server.ask('POST /api/club/deals', { token, body: { type: 'release', player: players.at(-1)?.id } });
  const login = { username: code, password: 'correct horse' };
  await server.ask('POST /api/account/claim', { token, body: login });
  const elsewhere = await server.ask<Credentials>('POST /api/account/sign-in', { body: login });
  await server.ask('POST /api/account/sign-out', { token: elsewhere.token });
  const password = 'battery staple';
  await server.ask('POST /api/account/password', { token, body: { current: login.password, password } });
  await server.ask('POST /api/account/delete', { token, body: { password } });
}

export async function timeSquads(server: TimedServer, { token }: Originals, size: Size): Promise<void> {
  const query = `?team=${encodeURIComponent(FIRST_CLUB)}`;
  await server.ask('POST /api/squads/preview', { token, query, body: squadFileOf(size.filePlayers) });
  const body = { name: FIRST_CLUB, players: playersFor(size.squadPlayers) };
  const { id } = await server.ask<{ id: string }>('POST /api/squads', { token, body });
  await server.ask('GET /api/squads/{id}', { token, id });
  await server.ask('DELETE /api/squads/{id}', { token, id });
}

/** The guest is in no match or league, and unsubscribes at once, so nothing is ever sent to the push service. */
export async function timePush(server: TimedServer): Promise<void> {
  const { token } = await guest(server.url);
  await server.ask('GET /api/me/push', { token });
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys().toString('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const body = { endpoint: `https://fcm.googleapis.com/fcm/send/${keys.auth}`, keys };
  const { id } = await server.ask<{ id: string }>('PUT /api/me/push', { token, body });
  await server.ask('POST /api/me/attention', { token, body: { page: '/', looking: true } });
  await server.ask('DELETE /api/me/push/{id}', { token, id });
}
