import { z } from 'zod';
import { MODELS } from '../engine/setup.ts';
import { SIDES } from '../engine/sides.ts';
import { ENDINGS } from '../view/ending.ts';
import { AI_LEVELS, SQUAD_RULES, STATUSES } from './choices.ts';
import { MAX_PACE_MS, MIN_PACE_MS } from './limits.ts';
import { identitySchema, managerSchema } from './managers.ts';
import type { reportSchema } from './report.ts';
import { squadIdSchema } from './squads.ts';

export function pairOf<T extends z.ZodType>(item: T): z.ZodTuple<[T, T], null> {
  return z.tuple([item, item]);
}

export const paceSchema = z.int().min(MIN_PACE_MS).max(MAX_PACE_MS).describe('Real time per match minute.');

export const newMatchSchema = z.strictObject({
  opponent: z.enum(['human', 'ai']),
  paceMs: paceSchema.optional(),
  model: z.enum(MODELS).default('possession'),
  knockout: z.boolean().default(false).describe('A draw goes to extra time and a shoot-out.'),
  neutral: z.boolean().default(true).describe('False gives the bearer home advantage.'),
  level: z.enum(AI_LEVELS).default('normal').describe("The AI opponent's level."),
  squads: z.enum(SQUAD_RULES).default('levelled'),
  squadId: squadIdSchema.optional(),
  listed: z.boolean().default(false).describe('Shown in the public lobby while it is live.'),
});

export const createdMatchSchema = z.object({
  id: z.string(),
  invite: z.string().optional().describe('For a human opponent. It seats one person.'),
  inviteUrl: z.string().optional(),
});

export const joinSchema = z.strictObject({ invite: z.string().min(1).max(100), squadId: squadIdSchema.optional() });

export const matchCardSchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  model: z.enum(MODELS),
  knockout: z.boolean(),
  neutral: z.boolean().describe('Otherwise the home side has an advantage.'),
  squads: z.enum(SQUAD_RULES),
  paceMs: paceSchema,
  listed: z.boolean(),
  quick: z.boolean().describe('Made by quick match.'),
  cupId: z.string().optional().describe('The cup that the match is part of.'),
  leagueId: z.string().optional().describe('The league that the match is part of.'),
  firstLeg: pairOf(z.int()).nullable().describe("In a second leg, the first leg's goals, by this match's sides."),
  plansShared: z.boolean().describe("The two managers see each other's plans once the friendly or the cup is over."),
  createdAt: z.number().describe('Milliseconds since 1970.'),
  teams: z.tuple([identitySchema, identitySchema.nullable()]).describe('The away side is null until it is taken.'),
  managers: pairOf(managerSchema.nullable()).describe('Null for the AI, and for a side not yet taken.'),
  levels: pairOf(z.enum(AI_LEVELS).nullable()).describe('Null unless the AI manages the side.'),
  score: pairOf(z.int()).describe('The awarded score, if the match was conceded or forfeited.'),
  shootout: pairOf(z.int()).nullable(),
  winner: z.enum(SIDES).nullable().describe('In a second leg, the winner of the tie.'),
  ending: z.enum(ENDINGS).nullable().describe('Null until the match is over, and if it ended after ninety minutes.'),
  time: z.object({ period: z.int(), minute: z.int(), added: z.int() }).nullable().describe('Null unless live.'),
  spectators: z.int(),
  url: z.string().describe('The link for watching.'),
});

export const invitationSchema = z.object({
  match: matchCardSchema,
  state: z
    .enum(['open', 'taken', 'yours'])
    .describe('`yours` when the bearer already manages a side in the match, `taken` when someone else was first.'),
});

export const matchListSchema = z.object({
  matches: z.array(matchCardSchema),
  next: z.string().nullable().describe('Pass as `before` for the next page.'),
});

export const headToHeadSchema = z.object({
  opponent: managerSchema.nullable().describe('Null for the computer.'),
  online: z.boolean().describe('The opponent holds a seat or a stream, or has their home page open.'),
  won: z.int(),
  drawn: z.int(),
  lost: z.int(),
  goalsFor: z.int(),
  goalsAgainst: z.int(),
});

export const quickMatchSchema = z.object({
  id: z.string(),
  waiting: z.boolean().describe('Nobody was waiting, so now the caller is: hold a seat or a stream to be found.'),
});

export type NewMatch = z.input<typeof newMatchSchema>;
export type CreatedMatch = z.infer<typeof createdMatchSchema>;
/** A match at a glance, for lists and invitations. */
export type MatchCard = z.infer<typeof matchCardSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type MatchList = z.infer<typeof matchListSchema>;
export type HeadToHead = z.infer<typeof headToHeadSchema>;
export type QuickMatch = z.infer<typeof quickMatchSchema>;

export type MatchReport = z.infer<typeof reportSchema>;
