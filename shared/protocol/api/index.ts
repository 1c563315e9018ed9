import { z } from 'zod';
import { catalogSchema } from '../catalog.ts';
import { ACCOUNT_ENDPOINTS } from './accounts.ts';
import { CLUB_ENDPOINTS } from './club.ts';
import { CUP_ENDPOINTS } from './cups.ts';
import type { Endpoint, EndpointTable, Method } from './endpoint.ts';
import { FINDING_ENDPOINTS } from './finding.ts';
import { HOME_ENDPOINTS } from './home.ts';
import { LEAGUE_CLUB_ENDPOINTS } from './league-clubs.ts';
import { LEAGUE_ENDPOINTS } from './leagues.ts';
import { MANAGER_ENDPOINTS } from './managers.ts';
import { NOTIFICATION_ENDPOINTS } from './notifications.ts';
import { OPERATING_ENDPOINTS } from './operating.ts';
import { PICTURE_ENDPOINTS } from './pictures.ts';
import { PLAYING_ENDPOINTS } from './playing.ts';
import { SQUAD_ENDPOINTS } from './squads.ts';

/** Every HTTP route. To add one, add it to one of these tables, and its handler to `server/transport/http/routes`. */
export const ENDPOINTS = {
  ...PLAYING_ENDPOINTS,
  ...FINDING_ENDPOINTS,
  ...HOME_ENDPOINTS,
  ...CUP_ENDPOINTS,
  ...LEAGUE_ENDPOINTS,
  ...LEAGUE_CLUB_ENDPOINTS,
  ...PICTURE_ENDPOINTS,
  ...MANAGER_ENDPOINTS,
  ...SQUAD_ENDPOINTS,
  ...CLUB_ENDPOINTS,
  ...ACCOUNT_ENDPOINTS,
  ...NOTIFICATION_ENDPOINTS,
  'GET /api/catalog': { summary: 'The formations, roles and levers', auth: 'none', answer: catalogSchema },
  'GET /api/openapi.json': {
    summary: 'This description',
    auth: 'none',
    answer: z.looseObject({}).describe('An OpenAPI 3.1 document.'),
  },
  ...OPERATING_ENDPOINTS,
} satisfies EndpointTable;

export type Endpoints = typeof ENDPOINTS;

export interface ListedEndpoint extends Endpoint {
  name: keyof Endpoints;
  method: Lowercase<Method>;
  path: string;
}

export const ENDPOINT_LIST = Object.entries(ENDPOINTS).map(([name, endpoint]) => {
  const [method, path] = name.split(' ');
  return { ...endpoint, name, method: method.toLowerCase(), path } as ListedEndpoint;
});
