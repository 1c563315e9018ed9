import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { Refused } from '../refusal.ts';
import { answerErrors } from './errors.ts';
import { servePage } from './page.ts';
import type { Api } from './route.ts';
import { ROUTES } from './routes/index.ts';
import { addressOf, serveRoute } from './serve-route.ts';

/** Nothing here assumes HTTPS: on a home network there is none, and browsers log errors for headers that need it. */
const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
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

function noSuchRoute(): never {
  throw new Refused(404, 'not-found', 'There is no such route. /api/openapi.json lists them all.');
}

export function createApp(api: Api): Express {
  const app = express();
  app.set('trust proxy', api.settings.proxies);
  app.set('etag', false);
  app.use(securityHeaders, compression());
  app.use('/api', async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    await api.limits.spend('requests', addressOf(request));
    next();
  });
  for (const route of ROUTES) app[route.method](route.path, ...serveRoute(api, route));
  app.use('/api', noSuchRoute);
  app.use(servePage(api), noSuchRoute, answerErrors(api.log));
  return app;
}
