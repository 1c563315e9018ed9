import { z } from 'zod';
import { ATTRIBUTES, MAX_SQUAD } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { AGES, FULL_SQUAD, MAX_POOL, MAX_SHIRT_NUMBER } from '../squad-file/limits.ts';
import { shortOfEleven } from '../squad-file/line-up.ts';
import { tidy } from '../squad-file/table.ts';
import { nameSchema } from './text.ts';

export const squadIdSchema = z
  .string()
  .regex(/^[\w-]{1,64}$/, "must be a squad's id")
  .describe("One of the bearer's imported squads. Without it, the club's own players play.");

/** Names and attributes are kept as a file would give them, so that an export imports back the same. */
const tidyNameSchema = nameSchema.overwrite(tidy).pipe(nameSchema);
const attributeSchema = z
  .number()
  .min(1)
  .max(20)
  .overwrite((value) => Math.round(value * 100) / 100);

const newPlayerSchema = z.object({
  name: tidyNameSchema,
  number: z.int().min(1).max(MAX_SHIRT_NUMBER),
  age: z.int().min(AGES.least).max(AGES.most),
  positions: z
    .array(z.enum(POSITIONS))
    .min(1)
    .max(POSITIONS.length)
    .overwrite((positions) => [...new Set(positions)]),
  attributes: z.record(z.enum(ATTRIBUTES), attributeSchema),
});

const playersSchema = z.array(newPlayerSchema.extend({ id: z.string() }));

export const newSquadSchema = z.object({
  name: tidyNameSchema,
  players: z
    .array(newPlayerSchema)
    .min(FULL_SQUAD)
    .max(MAX_POOL)
    .refine((players) => shortOfEleven(players) === 0, {
      message: 'must hold a goalkeeper and ten outfield players',
      when: ({ issues }) => issues.length === 0,
    })
    .refine(
      (players) => players.length > MAX_SQUAD || new Set(players.map(({ number }) => number)).size === players.length,
      'must have different shirt numbers',
    )
    .describe(`More than ${MAX_SQUAD} make a pool, which can only be drafted from.`),
});

export const squadCardSchema = z.object({
  id: z.string(),
  name: z.string(),
  size: z.int(),
  rating: z.number().describe('Of the best 16, from 1 to 20.'),
});

export const savedSquadSchema = squadCardSchema.extend({ players: playersSchema });

export const readingSchema = z.object({
  clubs: z.array(z.object({ name: z.string(), players: z.int() })),
  total: z.int().describe('How many players the whole file holds.'),
  squad: z
    .object({
      name: z.string().nullable(),
      players: playersSchema,
      generated: z.array(z.string()).describe('The ids of the players added to fill the squad.'),
      warnings: z.array(z.string()),
    })
    .nullable()
    .describe('Null until one of several clubs is chosen.'),
});

export type NewSquad = z.infer<typeof newSquadSchema>;
export type SquadCard = z.infer<typeof squadCardSchema>;
export type SavedSquad = z.infer<typeof savedSquadSchema>;
