import { Cups } from '../../../client/connection/cups.ts';
import { Dugout } from '../../../client/connection/index.ts';
import { command, finished, guest } from '../../../server/testing/players.ts';
import { autoPick, type Draft, onTheClock } from '../../../shared/cup/draft.ts';
import type { CreatedCup } from '../../../shared/protocol/cups.ts';
import type { CreatedMatch } from '../../../shared/protocol/matches.ts';
import type { Bench } from '../../../shared/protocol/room.ts';
import type { Player } from '../../../shared/squad/player.ts';
import type { Originals } from './originals.ts';
import type { Size } from './sizes.ts';
import type { TimedServer } from './timed-server.ts';

export async function timeMatches(server: TimedServer, { token, matchId }: Originals): Promise<void> {
  for (const part of ['', '/card', '/stream', '/replay', '/plans']) {
    await server.ask(`GET /api/matches/{id}${part}`, { token, id: matchId });
  }
  const { id, invite } = await server.ask<CreatedMatch>('POST /api/matches', { token, body: { opponent: 'human' } });
  const visitor = await guest(server.url);
  await server.ask('GET /api/matches/{id}/invitation', { id, query: `?invite=${invite}` });
  await server.ask('POST /api/matches/{id}/join', { token: visitor.token, id, body: { invite } });
  await server.ask('POST /api/matches/{id}/seat', { token, id });
  await server.ask('GET /api/matches/{id}/scout', { token: visitor.token, id });
  const { desk } = await server.ask<Bench>('GET /api/matches/{id}/bench', { token, id });
  await server.ask('POST /api/matches/{id}/commands', { token, id, body: { id: 'ready', type: 'ready' } });
  await server.ask('DELETE /api/matches/{id}', { token, id });
  await server.ask('POST /api/quick-match', { token: visitor.token });
  const plan = await server.ask<{ id: string }>('POST /api/me/plans', { token, body: { name: 'A', plan: desk?.plan } });
  await server.ask('DELETE /api/me/plans/{id}', { token, id: plan.id });
}

export async function timeCups(server: TimedServer, { longCupId }: Originals, size: Size): Promise<void> {
  await server.ask('GET /api/cups/{id}', { id: longCupId });
  await server.ask('GET /api/cups/{id}/results', { id: longCupId });
  await server.ask('POST /api/cups/{id}/seat', { id: longCupId });
  await server.time('Every manager of a cup opens it at once', async () => {
    const pages = Array.from({ length: size.cupClubs }, () => new Cups(new Dugout(server.url)).follow(longCupId));
    await Promise.all(pages.map((page) => page.until(() => true)));
    for (const page of pages) page.close();
  });
  const [{ token }, latecomer] = [await guest(server.url), await guest(server.url)];
  const body = { name: 'New League', format: 'league', size: size.cupClubs };
  const { id, invite } = await server.ask<CreatedCup>('POST /api/cups', { token, body });
  await server.ask('POST /api/cups/{id}/start', { token, id });
  await server.ask('POST /api/cups/{id}/join', { token: latecomer.token, id, body: { invite } });
  await server.ask('POST /api/cups/{id}/stand-in', { token: latecomer.token, id, body: { round: 0 } });
  await server.ask('POST /api/cups/{id}/leave', { token: latecomer.token, id });
  await server.ask('POST /api/cups/{id}/commands', { token, id, body: { type: 'cancel' } });
  await server.ask('POST /api/cups/{id}/again', { token, id });
}

/** One pick each. The last also deals the rest of every squad, and opens the first round. */
export async function timeDraft(server: TimedServer, size: Size): Promise<void> {
  const host = await guest(server.url);
  const cups = new Cups(host);
  const draft = { stars: 1 };
  const order = { name: 'Draft', format: 'knockout', size: size.draftClubs, squads: 'draft', draft } as const;
  const { id, invite } = await cups.create(order);
  const tokens = new Map([[await cups.join(id, { invite }), host.token]]);
  while (tokens.size < size.draftClubs) {
    const entrant = await guest(server.url);
    tokens.set(await new Cups(entrant).join(id, { invite }), entrant.token);
  }
  await server.ask('POST /api/cups/{id}/start', { token: host.token, id, note: 'a draft' });
  const { players } = await server.ask<{ players: Player[] }>('GET /api/cups/{id}/pool', { id });
  for (let left = size.draftClubs; left > 0; left--) {
    const state = (await cups.view(id)).draft as Draft;
    const picker = onTheClock(state) as string;
    const body = { player: autoPick(state, players, picker).id };
    const note = left === 1 ? 'the last' : undefined;
    await server.ask('POST /api/cups/{id}/picks', { token: tokens.get(picker), id, body, note });
  }
}

/** A declined challenger must wait a day, so each challenge goes to a new rival. */
export async function timeChallenge(server: TimedServer, { token }: Originals): Promise<void> {
  const [manager, rival] = [new Dugout(server.url, token), await guest(server.url)];
  const played = await manager.createMatch({ opponent: 'human' });
  await rival.join(played.id, played.invite as string);
  for (const each of [manager, rival]) await command(each, played.id, { type: 'ready' });
  await command(rival, played.id, { type: 'concede' });
  await finished(rival, played.id);
  const body = { opponent: (await rival.me()).id };
  const { id } = await server.ask<{ id: string }>('POST /api/challenges', { token, body });
  await server.ask('DELETE /api/challenges/{id}', { token: rival.token, id });
}
