import { z } from 'zod';
import {
  createdMatchSchema,
  headToHeadSchema,
  invitationSchema,
  joinSchema,
  matchCardSchema,
  matchListSchema,
  newMatchSchema,
  quickMatchSchema,
} from '../matches.ts';
import type { EndpointTable } from './endpoint.ts';

const cursorSchema = z
  .string()
  .regex(/^\d{1,15}\.\w{1,64}$/, "must be a page's `next`")
  .transform((text) => ({ createdAt: Number(text.split('.')[0]), id: text.split('.')[1] }));

export const FINDING_ENDPOINTS = {
  'POST /api/matches': {
    summary: 'Makes a match, with the bearer as the home side',
    auth: 'required',
    body: newMatchSchema,
    answer: createdMatchSchema,
  },
  'GET /api/matches/:id/invitation': {
    summary: 'What an invite offers. Looking does not use it up',
    auth: 'optional',
    query: z.object({ invite: joinSchema.shape.invite }),
    answer: invitationSchema,
  },
  'POST /api/matches/:id/join': {
    summary: 'Takes the away side',
    repeatable: true,
    auth: 'required',
    body: joinSchema,
    answer: matchCardSchema,
  },
  'POST /api/quick-match': {
    summary: 'Joins whoever is waiting, or else waits. Asking again gives the same match until it is over',
    repeatable: true,
    auth: 'required',
    answer: quickMatchSchema,
  },
  'GET /api/online': {
    summary: 'How many managers hold a seat or a stream, or have their home page open',
    auth: 'none',
    answer: z.object({ managers: z.int() }),
  },
  'GET /api/matches': {
    summary: 'The newest live matches that their makers have listed',
    auth: 'none',
    answer: matchListSchema,
  },
  'GET /api/matches/:id/card': {
    summary: 'A match at a glance',
    auth: 'none',
    answer: matchCardSchema,
  },
  'GET /api/me/matches': {
    summary: "The bearer's matches, newest first",
    auth: 'required',
    query: z.object({ before: cursorSchema.optional() }),
    answer: matchListSchema,
  },
  'GET /api/me/head-to-head': {
    summary: "The bearer's record against each opponent",
    auth: 'required',
    answer: z.object({ records: z.array(headToHeadSchema) }),
  },
} satisfies EndpointTable;
