import { z } from 'zod';
import { dealSchema } from '../club.ts';
import { bidSchema, clubPageSchema, marketDealSchema, marketSchema, ownClubSchema } from '../league-clubs.ts';
import { inboxSchema } from '../league-inbox.ts';
import { leaguePlayerSchema } from '../league-players.ts';
import { numberInText } from '../leagues.ts';
import { identitySchema, namedSchema } from '../managers.ts';
import { doneSchema } from '../responses.ts';
import type { EndpointTable } from './endpoint.ts';

export const LEAGUE_CLUB_ENDPOINTS = {
  'GET /api/leagues/:id/clubs/:club': {
    summary: "A club's squad, money and past. Potential is as the bearer's scouts see it",
    auth: 'optional',
    answer: clubPageSchema,
  },
  'GET /api/leagues/:id/players': {
    summary: "Every club's players",
    auth: 'optional',
    answer: z.object({ players: z.array(leaguePlayerSchema) }),
  },
  'GET /api/leagues/:id/players/:player': {
    summary: "A club's player, a free agent, or one who has retired",
    auth: 'optional',
    answer: leaguePlayerSchema,
  },
  'PATCH /api/leagues/:id/players/:player': {
    summary: "Renames one of the bearer's players",
    auth: 'required',
    body: namedSchema,
    answer: ownClubSchema,
  },
  'GET /api/leagues/:id/club': {
    summary: "The bearer's squad, buildings and prospects in the league, with every cost and rate",
    auth: 'required',
    answer: ownClubSchema,
  },
  'PUT /api/leagues/:id/club/identity': {
    summary: "Changes the name, colours and crest of the bearer's club. A crest too like a rival's gets another design",
    auth: 'required',
    body: identitySchema,
    answer: ownClubSchema,
  },
  'POST /api/leagues/:id/club/deals': {
    summary: "Builds, trains, recruits, turns away or releases, as at a manager's own club",
    auth: 'required',
    body: dealSchema,
    answer: ownClubSchema,
  },
  'GET /api/leagues/:id/market': {
    summary: "Who can be bid for, the bearer's own bids, and the trades",
    auth: 'optional',
    answer: marketSchema,
  },
  'POST /api/leagues/:id/bids': {
    summary: 'A sealed bid, opened when the round ends. A second for the same player replaces the first',
    auth: 'required',
    body: bidSchema,
    answer: marketSchema,
  },
  'DELETE /api/leagues/:id/bids/:player': {
    summary: 'Withdraws a bid. With `round`, it is refused once that round has ended',
    auth: 'required',
    query: z.object({ season: numberInText.optional(), round: numberInText.optional() }),
    answer: marketSchema,
  },
  'POST /api/leagues/:id/market/deals': {
    summary: 'Lists a player, renews a contract, or offers, answers or votes on a trade',
    auth: 'required',
    body: marketDealSchema,
    answer: marketSchema,
  },
  'PUT /api/leagues/:id/shortlist/:player': {
    summary: "Puts a player on the bearer's shortlist, which nobody else can read",
    auth: 'required',
    answer: doneSchema,
  },
  'DELETE /api/leagues/:id/shortlist/:player': {
    summary: "Takes a player off the bearer's shortlist",
    auth: 'required',
    answer: doneSchema,
  },
  'GET /api/leagues/:id/inbox': {
    summary: 'The trades that wait for the bearer, and what became of their own deals',
    auth: 'required',
    answer: inboxSchema,
  },
  'POST /api/leagues/:id/inbox/dismiss': {
    summary: "Removes the bearer's notices up to that revision",
    auth: 'required',
    body: z.strictObject({ revision: z.int() }),
    answer: doneSchema,
  },
} satisfies EndpointTable;
