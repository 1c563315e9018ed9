import { z } from 'zod';
import { RECORD_IDS, STREAK_IDS } from '../league/history.ts';
import { counts } from './counts.ts';
import { cupAwardSchema, scorerSchema } from './cup-view.ts';
import { leagueFixtureSchema, leagueRowSchema } from './league-view.ts';
import { managerSchema } from './managers.ts';
import { pairOf } from './matches.ts';

const club = z.string().describe("A club's id.");
const results = counts('played', 'won', 'drawn', 'lost', 'goalsFor', 'goalsAgainst');

export const honoursSchema = z.object({
  season: z.int(),
  endedAt: z.number().describe('Milliseconds since 1970.'),
  champion: club,
  runnerUp: club,
  cupWinner: club.nullable(),
  woodenSpoon: club,
  promoted: z.array(club),
  relegated: z.array(club),
  topScorer: scorerSchema.nullable().describe("The top division's."),
  places: z.array(z.array(club)).describe('Each division in its final order, the top one first.'),
  managerIds: z.record(z.string(), z.string()).describe('By club: who managed it at the end, if anyone did.'),
});

export const seasonArchiveSchema = z.object({
  tables: z.array(z.array(leagueRowSchema)),
  scorers: z.array(z.array(scorerSchema)),
  awards: z.array(z.array(cupAwardSchema)),
  retirements: z.array(z.object({ player: z.string(), name: z.string(), club, ...counts('age', 'played', 'goals') })),
  fixtures: z.array(leagueFixtureSchema).describe('A match that no person played loses its `matchId` a season later.'),
  lots: z.array(z.array(club)).describe("Each division's clubs in the order of its last tie-breaker."),
});

export const pastSeasonSchema = honoursSchema
  .extend(seasonArchiveSchema.shape)
  .extend({ managers: z.array(managerSchema) });

export const clubHistorySchema = z.object({
  club,
  ...results,
  ...counts('points', 'titles', 'cups', 'spoons', 'promotions', 'relegations'),
  streaks: z.record(z.enum(STREAK_IDS), z.object(counts('current', 'longest'))),
});

/** Where a club ended a season. `division` counts from 0, and `place` from 1. */
export const finishSchema = z.object({
  club,
  ...counts('season', 'division', 'place'),
  wonCup: z.boolean(),
  woodenSpoon: z.boolean(),
});

export const leagueHistorySchema = z.object({
  seasons: z.array(honoursSchema).describe('The finished ones, the oldest first.'),
  table: z.array(clubHistorySchema).describe('The all-time table, with the season so far.'),
  headToHeads: z
    .array(z.object({ club, against: club, ...results }))
    .describe('Each pair that has met, once, from the side of `club`.'),
  records: z.partialRecord(
    z.enum(RECORD_IDS),
    z.object({
      ...counts('value', 'season'),
      club,
      against: club.optional(),
      score: pairOf(z.int()).optional().describe('With the goals of `club` first.'),
      name: z.string().optional().describe("A player's."),
    }),
  ),
  managers: z.array(managerSchema).describe('Everyone whom the seasons name.'),
});

export const managerRecordSchema = z.object({
  ...results,
  seasons: z.array(finishSchema),
});

export const managerPageSchema = managerRecordSchema.extend({
  manager: managerSchema,
  club: club.nullable().describe('The one that they have now.'),
});

export type Finish = z.infer<typeof finishSchema>;
export type Honours = z.infer<typeof honoursSchema>;
export type SeasonArchive = z.infer<typeof seasonArchiveSchema>;
export type PastSeason = z.infer<typeof pastSeasonSchema>;
export type LeagueHistory = z.infer<typeof leagueHistorySchema>;
export type ManagerRecord = z.infer<typeof managerRecordSchema>;
export type ManagerPage = z.infer<typeof managerPageSchema>;
