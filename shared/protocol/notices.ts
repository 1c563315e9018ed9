import { z } from 'zod';
import { sideSchema, timeSchema } from './events.ts';
import { teamCommandSchema } from './tactics.ts';

/** The values of a message: see docs/languages.md. */
const valuesSchema = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string()).readonly()]))
  .readonly();

export const refusalSchema = z.object({
  code: z.string(),
  message: z.string().describe('In the language of `Accept-Language`.'),
  reason: z.string().optional().describe('The code, and after a dot the particular case.'),
  values: valuesSchema.optional().describe('What the message names or counts.'),
});

export const noticeSchema = timeSchema
  .extend({
    side: sideSchema,
    by: z.enum(['manager', 'order', 'assistant']),
    id: z.string().nullable().describe("The id of the manager's command."),
    command: teamCommandSchema,
    cancelled: refusalSchema.nullable().describe('Null when it was applied.'),
  })
  .meta({ id: 'Notice' });
