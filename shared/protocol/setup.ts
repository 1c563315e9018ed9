import { z } from 'zod';
import { CONTROLS, MODELS } from '../engine/setup.ts';
import { SIDES } from '../engine/sides.ts';
import { MAX_SQUAD, MIN_SQUAD } from '../squad/player.ts';
import { playerSchema } from './players.ts';
import { planSchema, teamCommandSchemas } from './tactics.ts';

export const teamSetupSchema = z.object({
  name: z.string(),
  colours: z.tuple([z.string(), z.string()]),
  crest: z.number(),
  players: z.array(playerSchema).min(MIN_SQUAD).max(MAX_SQUAD),
  plan: planSchema,
  control: z.enum(CONTROLS),
  /** Percent by player id; 100 where not given. */
  fitness: z.record(z.string(), z.number()).optional(),
  /** Rating points, by place in `players`. */
  form: z.array(z.number()).optional(),
  unavailable: z.array(z.string()).optional(),
});

export const setupSchema = z.object({
  model: z.enum(MODELS),
  neutral: z.boolean(),
  /** A winner is needed. */
  knockout: z.boolean(),
  /** The first leg's goals, by this match's sides. */
  firstLeg: z.tuple([z.int(), z.int()]).optional(),
  teams: z.tuple([teamSetupSchema, teamSetupSchema]),
});

export const entrySchema = z.object({
  tick: z.int().min(0),
  side: z.enum(SIDES),
  /** Comes back in the notice that says what became of the command. */
  id: z.string(),
  command: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('delegate'), control: z.enum(CONTROLS) }),
    ...teamCommandSchemas,
  ]),
});
