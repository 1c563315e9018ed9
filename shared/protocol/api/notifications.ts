import { z } from 'zod';
import { refusal } from '../../languages/refusal.ts';
import { isTimeZone } from '../../league/schedule/slots.ts';
import { faultOf } from '../faults.ts';
import { NOTIFICATION_KINDS } from '../notification-kinds.ts';
import { doneSchema } from '../responses.ts';
import type { EndpointTable } from './endpoint.ts';

const subscriptionSchema = z.object({
  endpoint: z
    .string()
    .regex(/^[!-~]{1,2048}$/)
    .describe('At the push service of Chrome, Firefox, Safari or Edge.'),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
  timeZone: z
    .string()
    .max(64)
    .refine(isTimeZone, faultOf(refusal('invalid.time-zone')))
    .default('UTC'),
  muted: z.array(z.enum(NOTIFICATION_KINDS)).max(NOTIFICATION_KINDS.length).default([]),
});

export type NewSubscription = z.output<typeof subscriptionSchema>;

export const NOTIFICATION_ENDPOINTS = {
  'GET /api/me/push': {
    summary: "The server's key, for a browser to subscribe with",
    auth: 'required',
    answer: z.object({ publicKey: z.string().describe('The `applicationServerKey`, in base64url.') }),
  },
  'PUT /api/me/push': {
    summary: "Adds or changes a browser's push subscription, in the request's language. It ends with the token",
    auth: 'required',
    body: subscriptionSchema,
    answer: z.object({ id: z.string() }),
  },
  'DELETE /api/me/push/:id': {
    summary: 'Removes a push subscription',
    auth: 'required',
    answer: doneSchema,
  },
  'POST /api/me/attention': {
    summary: 'Says which page the bearer is looking at, so that they are not notified of what it shows',
    auth: 'required',
    body: z.object({
      page: z.string().max(100).describe('`/`, `/match/ID`, `/cup/ID` or `/league/ID`.'),
      looking: z.boolean(),
    }),
    answer: z.object({ subscribed: z.boolean().describe('If not, there is no need to say it again.') }),
  },
} satisfies EndpointTable;
