import { z } from 'zod';
import { challengeSchema, homeSchema, seenSchema } from '../home.ts';
import { matchCardSchema } from '../matches.ts';
import { doneSchema } from '../responses.ts';
import type { EndpointTable } from './endpoint.ts';

export const HOME_ENDPOINTS = {
  'GET /api/me/home': {
    summary: 'What needs the bearer, their places, and what they missed. It shows them as online for 15 seconds',
    auth: 'required',
    answer: homeSchema,
  },
  'POST /api/me/home/seen': {
    summary: "Takes missed matches and news off the bearer's home page, and gives those matches' results",
    repeatable: true,
    auth: 'required',
    body: seenSchema,
    answer: z.object({ matches: z.array(matchCardSchema) }),
  },
  'GET /api/challenges': {
    summary: "The challenges that wait for the bearer's answer, newest first",
    auth: 'required',
    answer: z.object({ challenges: z.array(challengeSchema) }),
  },
  'POST /api/challenges': {
    summary: 'Challenges someone whom the bearer has played. While a challenge between the two is open, gives that one',
    repeatable: true,
    auth: 'required',
    body: z.strictObject({
      opponent: z
        .string()
        .regex(/^[\w-]{1,64}$/)
        .describe("A manager's id."),
    }),
    answer: z.object({
      id: z.string().describe("The match's."),
      invite: z.string(),
      theirs: z.boolean().describe('The opponent was first: join their match with the invite.'),
    }),
  },
  'DELETE /api/challenges/:id': {
    summary: 'Declines a challenge to the bearer, which calls its match off',
    auth: 'required',
    answer: doneSchema,
  },
} satisfies EndpointTable;
