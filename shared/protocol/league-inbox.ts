import { z } from 'zod';

const club = z.string().describe("A club's id.");

export const marketNoticeSchema = z.object({
  revision: z.int().describe("The league's, from the change that it tells of."),
  code: z.enum([
    'accepted',
    'declined',
    'withdrawn',
    'lapsed',
    'off',
    'made',
    'sold',
    'bid-dropped',
    'retired',
    'contract-ended',
  ]),
  club: club.describe("The other club, or the bearer's own for players who leave it at a season's end."),
  players: z.array(z.string()).describe('Their names.'),
  trade: z.int().optional().describe('A later notice of the same trade replaces this one.'),
});

export const inboxSchema = z.object({
  trades: z
    .array(z.object({ id: z.int(), from: club, to: club, status: z.enum(['offered', 'voting', 'agreed']) }))
    .describe("Those that wait for the bearer's answer or approval."),
  notices: z
    .array(marketNoticeSchema)
    .describe("What became of the bearer's offers, bids and players, the oldest first."),
});

export type MarketNotice = z.infer<typeof marketNoticeSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
