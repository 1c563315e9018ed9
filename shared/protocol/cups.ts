import { z } from 'zod';
import { CUP_SQUAD_RULES, CUP_STATUSES, ROUND_STARTS } from '../cup/cup.ts';
import { draftMisfitOf, MAX_STARS, USUAL_PICK_MS, USUAL_STARS } from '../cup/draft.ts';
import { FORMATS, MAX_SIZE, MIN_SIZE, misfitOf } from '../cup/formats.ts';
import { HOUR_MS } from '../durations.ts';
import { MODELS } from '../engine/setup.ts';
import { refusal } from '../languages/refusal.ts';
import { AI_LEVELS } from './choices.ts';
import type { cupViewSchema, listedEntrantSchema } from './cup-view.ts';
import { faultOf } from './faults.ts';
import { identitySchema } from './managers.ts';
import { joinSchema, paceSchema } from './matches.ts';
import { squadIdSchema } from './squads.ts';
import { lineOfText, nameSchema } from './text.ts';

const id = z.string().min(1).max(64);
const sizeSchema = z
  .number()
  .refine(
    (size) => Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE,
    faultOf(refusal('invalid.cup-size', { min: MIN_SIZE, max: MAX_SIZE })),
  )
  .meta({ type: 'integer', minimum: MIN_SIZE, maximum: MAX_SIZE });
const readySchema = z.int().min(0).max(HOUR_MS).describe('The longest that a match waits for its managers.');
const timeSchema = z.int().describe('Milliseconds since 1970.');

export const newCupSchema = z
  .strictObject({
    name: nameSchema,
    format: z.enum(FORMATS),
    size: sizeSchema,
    paceMs: paceSchema.optional(),
    readyMs: readySchema.optional(),
    model: z.enum(MODELS).default('possession'),
    level: z.enum(AI_LEVELS).default('normal').describe("Of the computer's clubs."),
    legs: z.literal([1, 2]).default(1).describe('2: tables go twice round, and ties before the final have two legs.'),
    thirdPlace: z.boolean().default(false),
    squads: z.enum(CUP_SQUAD_RULES).default('levelled'),
    squadId: squadIdSchema.optional().describe('An imported squad for the creator to enter.'),
    draft: z
      .strictObject({
        stars: z.int().min(1).max(MAX_STARS).default(USUAL_STARS).describe('Picks each. The rest are dealt.'),
        pickMs: z.int().min(10).max(HOUR_MS).default(USUAL_PICK_MS),
        poolId: squadIdSchema.optional().describe('An imported squad to pick from.'),
      })
      .optional(),
    carryOver: z.boolean().default(false).describe('Suspensions, injuries and tiredness last between rounds.'),
    rounds: z
      .enum(ROUND_STARTS)
      .default('auto')
      .describe('Each round opens when the last ends, or when the host says.'),
    startAt: timeSchema.optional(),
    seed: lineOfText(100).optional().describe('The same seed and entrants give the same draw.'),
  })
  .superRefine((cup, context) => {
    if (context.issues.length > 0) return;
    const misfit = misfitOf(cup) ?? (cup.squads === 'draft' ? draftMisfitOf(cup.size) : null);
    if (misfit) context.addIssue({ code: 'custom', path: ['size'], ...faultOf(misfit) });
    if (cup.draft && cup.squads !== 'draft') context.addIssue('`draft` goes with `squads: "draft"`.');
  });

export const createdCupSchema = z.object({
  id: z.string(),
  invite: z.string().describe('One for everybody.'),
  inviteUrl: z.string(),
});

export const cupEntrySchema = joinSchema.extend({
  entrant: id.optional().describe("After the start: which of the computer's clubs to take over."),
});

export const hostCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start-round'), round: z.int().min(0) }),
  z.strictObject({ type: z.literal('pause') }),
  z.strictObject({ type: z.literal('resume') }),
  z.strictObject({ type: z.literal('schedule'), startAt: timeSchema.nullable() }),
  z.strictObject({
    type: z.literal('configure'),
    size: sizeSchema.optional().describe('Only before the start.'),
    paceMs: paceSchema.optional(),
    readyMs: readySchema.optional(),
    model: z.enum(MODELS).optional(),
    rounds: z.enum(ROUND_STARTS).optional(),
  }),
  z.strictObject({ type: z.literal('play-out'), on: z.boolean().default(true) }),
  z.strictObject({ type: z.literal('remove'), entrant: id }),
  z.strictObject({ type: z.literal('reseat'), entrant: id, to: id }),
  z.strictObject({ type: z.literal('hand-over'), entrant: id }),
  z.strictObject({ type: z.literal('cancel') }),
]);

export const pickSchema = z.strictObject({
  player: id,
  turn: z.int().min(0).optional().describe('How many picks have been made. If more have, this one is refused.'),
});
export const resultsQuerySchema = z.object({ lang: z.string().optional().describe('Overrides `Accept-Language`.') });
export const standInSchema = z.strictObject({ round: z.int().min(0).describe("The cup's `round`.") });

export const cupCardSchema = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(CUP_STATUSES),
  format: z.enum(FORMATS),
  size: z.int(),
  createdAt: timeSchema,
  champion: identitySchema.nullable(),
});

export type NewCup = z.input<typeof newCupSchema>;
export type CupOrder = z.output<typeof newCupSchema>;
export type CreatedCup = z.infer<typeof createdCupSchema>;
export type CupEntry = z.infer<typeof cupEntrySchema>;
export type HostCommand = z.infer<typeof hostCommandSchema>;
export type CupCard = z.infer<typeof cupCardSchema>;

export type ListedEntrant = z.infer<typeof listedEntrantSchema>;

/** All that anyone may know of a cup. */
export type CupView = z.infer<typeof cupViewSchema>;
