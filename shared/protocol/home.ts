import { z } from 'zod';
import { SIDES } from '../engine/sides.ts';
import { counts } from './counts.ts';
import { marketNoticeSchema } from './league-inbox.ts';
import { identitySchema, managerSchema } from './managers.ts';
import { matchCardSchema, pairOf } from './matches.ts';

/** A manager's older missed matches are no longer hidden. */
export const MOST_MISSED = 30;
export const MOST_NEWS = 30;

const id = z.string().regex(/^[\w-]{1,80}$/);
const time = z.number().describe('Milliseconds since 1970.');
const side = z.enum(SIDES).describe("The bearer's.");
const competition = z.object({ kind: z.enum(['league', 'cup']), id: z.string(), name: z.string() });
const manager = managerSchema.nullable().describe("The other club's. Null for the computer.");
const fixtureOf = competition.nullable().describe('Null for a friendly.');

export const challengeSchema = z.object({ type: z.literal('challenge'), match: matchCardSchema, invite: z.string() });

const needSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('live'), competition: fixtureOf, match: matchCardSchema, side }),
  z.object({
    type: z.literal('lobby'),
    competition: fixtureOf,
    match: matchCardSchema,
    side,
    ready: pairOf(z.boolean()),
    challenged: managerSchema.nullable().describe('Who has been challenged, and has yet to answer.'),
    at: time.nullable().describe('When it kicks off at the latest.'),
  }),
  challengeSchema,
  z.object({
    type: z.literal('fixture'),
    competition,
    round: z.int(),
    club: identitySchema,
    opponent: identitySchema,
    manager,
    side,
    at: time.nullable(),
    isDeadline: z.boolean().describe('It kicks off before `at` if its managers are ready.'),
    awaited: z.boolean().describe('The round waits for the bearer to be ready.'),
    opponentReady: z.boolean(),
    teamPicked: z.boolean().describe('The bearer has left a plan for this round, or a usual one.'),
  }),
  z.object({ type: z.literal('ready'), competition }).describe('The bearer has no fixture left, but is waited for.'),
  z.object({ type: z.literal('pick'), competition, at: time }).describe("The bearer's turn in a draft, until `at`."),
  z.object({ type: z.literal('time'), competition, from: identitySchema, manager, proposed: time }),
  z.object({ type: z.literal(['offer', 'vote']), competition, trade: z.int(), from: identitySchema, manager }),
  z.object({ type: z.literal('start'), competition }).describe('It waits for the bearer, who runs it.'),
  z.object({ type: z.literal('cup-round'), competition, at: time }).describe('A cup, or its next round, starts then.'),
]);

const placeSchema = z.object({
  season: z.int().nullable().describe('Null in a cup.'),
  table: z.int().nullable().describe('The division or group, from 0. Null if there is only one.'),
  place: z.int().describe('From 1.'),
  ...counts('clubs', 'played'),
  rows: z
    .array(z.object({ club: identitySchema, ...counts('place', 'points') }))
    .describe("The bearer's row, and the two nearest."),
});

const enteredSchema = competition.extend({
  status: z.enum(['lobby', 'draft', 'running', 'asleep']),
  club: identitySchema.nullable(),
  place: placeSchema.nullable().describe('Null without a table.'),
  outOfDate: z.boolean().describe('`place` is as it was before the oldest of its matches in `missed`.'),
});

const missedSchema = z.object({
  id: z.string(),
  competition: fixtureOf,
  playedAt: time,
  teams: pairOf(identitySchema),
  side,
  opponent: managerSchema.nullable().describe('Null for the computer.'),
});

const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('season'),
    club: identitySchema,
    ...counts('season', 'place'),
    division: z.int().nullable().describe('From 0. Null if there is only one.'),
    move: z.enum(['up', 'down', 'none']),
    wonCup: z.boolean(),
  }),
  z
    .object({ type: z.literal('season-hidden'), season: z.int() })
    .describe("Stands for `season` while one of the league's matches is in `missed`."),
  z.object({ type: z.literal('trophy'), club: identitySchema }),
  z.object({ type: z.literal(['arrived', 'left']), player: z.string() }),
  marketNoticeSchema
    .pick({ code: true, players: true })
    .extend({ type: z.literal('market'), club: z.string().describe("The other club's name.") })
    .describe("What became of an offer, a bid or a contract, as in the league's inbox."),
  z.object({ type: z.literal('postponed'), to: time }),
  z.object({ type: z.literal(['started', 'break', 'closed', 'declined']) }),
]);

const newsSchema = z.object({
  id: z.string(),
  at: time,
  competition: competition.nullable(),
  by: managerSchema.nullable().describe('Who declined a challenge, or manages the other club in a deal.'),
  event: eventSchema,
});

export const homeSchema = z.object({
  now: time,
  needs: z.array(needSchema).describe('What is on or coming for the bearer, the most urgent first.'),
  competitions: z.array(enteredSchema).describe('The leagues and cups that are not over.'),
  missed: z.array(missedSchema).describe('Matches that ended without the bearer, newest first, with no result.'),
  news: z.array(newsSchema).describe('Newest first.'),
});

export const seenSchema = z.strictObject({
  matches: z.array(id).max(MOST_MISSED).default([]),
  news: z.array(id).max(MOST_NEWS).default([]),
  competition: id.optional().describe("All of a league's or a cup's missed matches, and its news but for titles."),
});

export type Home = z.infer<typeof homeSchema>;
export type Competition = z.infer<typeof competition>;
export type Need = z.infer<typeof needSchema>;
export type NeedOf<Type extends Need['type']> = Need & { type: Type };
export type Place = z.infer<typeof placeSchema>;
export type Entered = z.infer<typeof enteredSchema>;
export type MissedMatch = z.infer<typeof missedSchema>;
export type ManagerEvent = z.infer<typeof eventSchema>;
export type ManagerNews = z.infer<typeof newsSchema>;
export type Seen = z.output<typeof seenSchema>;
