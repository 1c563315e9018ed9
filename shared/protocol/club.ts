import { z } from 'zod';
import type { Prospect } from '../club/academy.ts';
import type { Careers } from '../club/careers.ts';
import type { Deal } from '../club/dealings.ts';
import type { Economy } from '../club/economy.ts';
import type { Estate } from '../club/estate.ts';
import { RESOURCES } from '../club/resources.ts';
import type { Identity } from '../squad/identity.ts';
import { ATTRIBUTES, type Player } from '../squad/player.ts';

const id = z.string().min(1).max(64);

export const clubSummarySchema = z.object({
  day: z.int().describe('Whole days since the club was founded.'),
  resources: z.record(z.enum(RESOURCES), z.int()),
  producers: z.array(
    z.object({
      kind: z.string(),
      resource: z.enum([...RESOURCES, 'prospects']).describe('An academy keeps its prospects in its own stock.'),
      amount: z.int(),
      everyDays: z.int().describe('It pays on each day that is a multiple of this.'),
    }),
  ),
});

export const dealSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('build'), building: id, level: z.int().describe('The level to reach.') }),
  z.strictObject({
    type: z.literal('train'),
    player: id,
    attribute: z.enum(ATTRIBUTES),
    to: z.int().describe('The value to reach.'),
  }),
  z.strictObject({ type: z.enum(['recruit', 'turn-away']), prospect: id.describe("The prospect's player id.") }),
  z.strictObject({ type: z.literal('release'), player: id }),
]) satisfies z.ZodType<Deal>;

export type ClubSummary = z.infer<typeof clubSummarySchema>;

export interface Trophy {
  cupId: string;
  name: string;
  format: string;
  entrants: number;
  /** Milliseconds since 1970. */
  wonAt: number;
  /** The name of the sponsor that came with it. */
  sponsor: string | null;
}

export interface ClubDetails {
  identity: Identity;
  players: Player[];
  careers: Careers;
  estate: Estate;
  prospects: Prospect[];
  /** The latest first, as many as the cabinet shows. */
  trophies: Trophy[];
  trophiesWon: number;
  /** The costs and rates of this server. */
  economy: Economy;
  nextDayInMs: number;
}
