import express, { type Request, type RequestHandler } from 'express';
import { RefusalError, refuse } from '../../../shared/languages/refusal.ts';
import type { ListedEndpoint } from '../../../shared/protocol/api/index.ts';
import type { Leftovers } from '../../accounts/leftovers.ts';
import type { TokenWatch } from '../../identity/token-watch.ts';
import { bearerOf, hashOfToken } from '../../identity/tokens.ts';
import type { LocalProcess } from '../../ownership/local-process.ts';
import type { PeerClient } from '../../ownership/peer-client.ts';
import { routeToOwner } from '../../ownership/route-to-owner.ts';
import type { Clock } from '../../platform/clock.ts';
import { languageOf } from '../../platform/languages.ts';
import { MAX_MESSAGE_BYTES, networkOf } from '../../platform/limits.ts';
import type { Links } from '../../platform/links.ts';
import type { Store } from '../../platform/store/tables.ts';
import { parseOrRefuse } from '../../platform/validation.ts';
import { relay, relayedCaller } from './relay.ts';
import type { Call, Handler } from './route.ts';

export interface ServeRouteDeps {
  db: Store;
  clock: Clock;
  leftovers: Leftovers;
  tokenWatch: TokenWatch;
  links: Links;
  local: LocalProcess;
  peerClient: PeerClient;
}

const ID = /^[\w-]{1,64}$/;

export function addressOf(request: Request): string {
  return networkOf(request.ip ?? '');
}

export function originOf(links: Links, request: Request): string {
  return links.originFor(`${request.protocol}://${request.host}`);
}

export function tokenOf(request: Request): string {
  const token = request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  if (!token) throw refuse('no-token');
  return token;
}

async function authenticate(
  { db, clock }: ServeRouteDeps,
  request: Request,
  auth: ListedEndpoint['auth'],
): Promise<Pick<Call, 'manager' | 'tokenHash'>> {
  if (auth === 'none' || (auth === 'optional' && request.headers.authorization === undefined)) {
    return { manager: null, tokenHash: null };
  }
  const tokenHash = hashOfToken(tokenOf(request));
  const manager = await bearerOf(db, tokenHash, clock.date());
  if (!manager) throw refuse('bad-token');
  return { manager, tokenHash };
}

function endWithToken(tokenWatch: TokenWatch, { tokenHash, response }: Call): void {
  if (tokenHash === null || response.writableEnded || response.closed) return;
  const unwatch = tokenWatch.watch(tokenHash, () => response.end());
  response.once('close', unwatch);
}

/**
 * The caller's account may be deleted while a handler is at work. What it then stored is cleared before it is answered,
 * and if it failed, that is why.
 */
async function runHandler({ leftovers }: ServeRouteDeps, handler: Handler, call: Call): Promise<unknown> {
  const { manager } = call;
  try {
    const answer = await handler(call);
    if (manager && call.request.method !== 'GET') await leftovers.clearIfDeleted(manager.id);
    return answer;
  } catch (error) {
    const explained = error instanceof RefusalError;
    if (manager && !explained && (await leftovers.clearIfDeleted(manager.id))) throw refuse('bad-token');
    throw error;
  }
}

/** Only JSON is taken. Another site's page cannot send that without asking first, and it is never told yes. */
function bodyOf(request: Request): unknown {
  if (request.body !== undefined) return request.body;
  throw refuse('not-json.type');
}

export function serveRoute(deps: ServeRouteDeps, route: ListedEndpoint, handler: Handler): RequestHandler[] {
  const handle: RequestHandler = async (request, response) => {
    const params = request.params as Record<string, string>;
    if (!Object.values(params).every((value) => ID.test(value))) throw refuse('not-found.id');
    // Node never tells a response that waits behind another that its client has gone, so it would be kept for good.
    if (route.answer === 'text/event-stream' && !response.socket) {
      throw refuse('pipelined');
    }
    const relayed = relayedCaller(deps.peerClient, request);
    const call = {
      ...(await authenticate(deps, request, route.auth)),
      id: params.id ?? '',
      params,
      body: route.body && parseOrRefuse(route.body, bodyOf(request)),
      query: route.query && parseOrRefuse(route.query, request.query),
      ...(relayed ?? { address: addressOf(request), origin: originOf(deps.links, request) }),
      language: languageOf(request),
      request,
      response,
    };
    const here = async (): Promise<void> => {
      const answer = await runHandler(deps, handler, call);
      if (typeof route.answer !== 'string') response.json(answer);
      else if (route.answer === 'text/event-stream') endWithToken(deps.tokenWatch, call);
    };
    // One hop at most: the process that first took a request is the one that follows the match around.
    if (relayed) return here();
    const repeatable = route.repeatable ?? route.method === 'get';
    return routeToOwner(deps.local, here, (peer) => relay(deps.peerClient, peer, { ...call, repeatable }));
  };
  return route.body ? [express.json({ limit: route.maxBodyBytes ?? MAX_MESSAGE_BYTES }), handle] : [handle];
}
