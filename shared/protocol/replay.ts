import { z } from 'zod';
import { CONTROLS, type Entry, MODELS, type Setup } from '../engine/setup.ts';
import { SIDES } from '../engine/sides.ts';
import { ATTRIBUTES, MAX_SQUAD, MIN_SQUAD } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { pairOf } from './matches.ts';
import { planSchema, teamCommandSchemas } from './tactics.ts';

export const REPLAY_FORMAT = 1;

export const playerSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    number: z.number(),
    age: z.number(),
    positions: z.array(z.enum(POSITIONS)).min(1),
    attributes: z.record(z.enum(ATTRIBUTES), z.number().positive()),
  })
  .meta({ id: 'Player' });

const team = z.object({
  name: z.string(),
  colours: pairOf(z.string()),
  crest: z.number(),
  players: z.array(playerSchema).min(MIN_SQUAD).max(MAX_SQUAD),
  plan: planSchema,
  control: z.enum(CONTROLS),
  fitness: z.record(z.string(), z.number()).optional(),
  unavailable: z.array(z.string()).optional(),
});

const setup = z.object({
  model: z.enum(MODELS),
  neutral: z.boolean(),
  knockout: z.boolean(),
  firstLeg: pairOf(z.int()).optional(),
  teams: pairOf(team),
}) satisfies z.ZodType<Setup>;

const entry = z.object({
  tick: z.int().min(0),
  side: z.enum(SIDES),
  id: z.string(),
  command: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('delegate'), control: z.enum(CONTROLS) }),
    ...teamCommandSchemas,
  ]),
}) satisfies z.ZodType<Entry>;

/** The part that every release can read, to tell whether it can read the rest. */
export const replayLabelSchema = z.object({
  format: z.int(),
  engineVersion: z.int(),
  flaw: z
    .enum(['spliced', 'rewound', 'abandoned'])
    .nullable()
    .describe('Set if the engine changed or failed during the match, which then cannot be verified.'),
});

export const replaySchema = replayLabelSchema.extend({
  id: z.string(),
  seed: z.string(),
  seedHash: z.string().describe('As published at kick-off.'),
  tuningHash: z.string(),
  tuning: z.unknown(),
  setup,
  setupHash: z.string().describe('Covers what play does not depend on, such as names.'),
  journal: z.array(entry),
  events: z.array(z.unknown()),
  result: z.object({
    score: pairOf(z.int()),
    shootout: pairOf(z.int()).nullable(),
    winner: z.enum(SIDES).nullable(),
  }),
});

export type Replay = z.infer<typeof replaySchema>;
