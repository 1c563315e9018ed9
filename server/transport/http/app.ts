import compression from 'compression';
import escapeHtml from 'escape-html';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { RefusalError, refuse } from '../../../shared/languages/refusal.ts';
import { wordRefusal } from '../../../shared/languages/word-refusal.ts';
import { ENDPOINT_LIST, type Endpoints } from '../../../shared/protocol/api/index.ts';
import { OPERATING_ENDPOINTS } from '../../../shared/protocol/api/operating.ts';
import type { PeerCalls } from '../../ownership/peer-calls.ts';
import { languageOf } from '../../platform/languages.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Yield } from '../../platform/yield.ts';
import { admitInTurn } from './admission.ts';
import { answerErrors } from './errors.ts';
import { foreignHost, isCrossSite } from './origins.ts';
import { type PageDeps, servePage } from './page.ts';
import { type PasscodeDeps, requirePasscode } from './passcode.ts';
import { sendPlainPage } from './plain-page.ts';
import { INLINE_SCRIPT_SOURCE } from './preloads.ts';
import { servePeers } from './relay.ts';
import type { Handler, Routes } from './route.ts';
import { addressOf, type ServeRouteDeps, serveRoute } from './serve-route.ts';

export interface HttpDeps extends ServeRouteDeps, PageDeps, PasscodeDeps {
  settings: Settings;
  peerCalls: PeerCalls;
  yieldTurn: Yield;
  log: Logger;
}

/** Nothing here assumes HTTPS: on a home network there is none, and browsers log errors for headers that need it. */
const pageHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", INLINE_SCRIPT_SOURCE],
      imgSrc: ["'self'", 'data:', 'blob:'],
      mediaSrc: ["'self'", 'data:'],
      fontSrc: ["'self'", 'data:'],
      styleSrc: ["'self'", "'unsafe-inline'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** All that data needs. The page's headers would be larger than most answers. */
const API_HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};
const API_PATH = /^\/api\//i;

const securityHeaders: RequestHandler = (request, response, next) => {
  if (!API_PATH.test(request.path)) return pageHeaders(request, response, next);
  response.set(API_HEADERS);
  next();
};

function noSuchRoute(): never {
  throw refuse('not-found.route');
}

function guardHost(deps: HttpDeps): RequestHandler {
  return (request, response, next) => {
    const refused = foreignHost(deps, request);
    if (!refused) return next();
    if (API_PATH.test(request.path)) throw new RefusalError(refused);
    const language = languageOf(request);
    sendPlainPage(response, 403, language, `<p>${escapeHtml(wordRefusal(refused, language).message)}</p>`);
  };
}

function guardApi({ peerClient, limits, settings, log }: HttpDeps): RequestHandler {
  let warned = false;
  return async (request, _, next) => {
    if (peerClient.isFromPeer(request)) return next();
    if (!warned && settings.proxies === 0 && request.headers['x-forwarded-for']) {
      warned = true;
      log.warn('A request came through a proxy. Set DUGOUT_PROXIES, or all players count as one address for limits');
    }
    if (isCrossSite(request, settings.publicUrl)) {
      throw refuse('bad-origin');
    }
    await limits.spend('requests', addressOf(request));
    next();
  };
}

export function createHttpApp(deps: HttpDeps, routes: Routes<Endpoints>): Express {
  const app = express();
  app.set('trust proxy', deps.settings.proxies);
  app.set('etag', false);
  app.disable('x-powered-by');
  const serve = (operating: boolean): void => {
    for (const endpoint of ENDPOINT_LIST.filter(({ name }) => name in OPERATING_ENDPOINTS === operating)) {
      app[endpoint.method](endpoint.path, ...serveRoute(deps, endpoint, routes[endpoint.name] as Handler));
    }
  };
  const admission = admitInTurn(deps.yieldTurn);
  app.use('/api', admission);
  app.use(securityHeaders, compression(), servePeers(deps.peerClient, deps.peerCalls));
  serve(true);
  app.use(guardHost(deps));
  app.use('/api', guardApi(deps));
  if (deps.settings.passcode) app.use(requirePasscode(deps, deps.settings.passcode));
  // Again, because Express leaves a router through `setImmediate`, and the first does not count what follows that.
  app.use('/api', admission);
  serve(false);
  app.use('/api', noSuchRoute);
  app.use(servePage(deps), noSuchRoute, answerErrors(deps.log));
  return app;
}
