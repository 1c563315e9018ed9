import { z } from 'zod';
import { MODELS } from '../engine/setup.ts';
import { SIDES } from '../engine/sides.ts';
import { WAGE_CAPS } from '../league/rules.ts';
import { AI_LEVELS } from './choices.ts';
import { counts } from './counts.ts';
import { draftSchema, fixtureSchema, listedEntrantSchema, scorerSchema, tableRowSchema } from './cup-view.ts';
import { newsEntrySchema } from './league-news.ts';
import { scheduleSchema } from './league-schedule.ts';
import { managerSchema } from './managers.ts';

export const LEAGUE_STATUSES = ['lobby', 'draft', 'running', 'asleep', 'closed'] as const;
export const LEAGUE_SQUAD_RULES = ['generated', 'draft', 'brought'] as const;

const club = z.string().describe("A club's id.");
const instant = z.number().nullable().describe('Milliseconds since 1970.');

export const leagueSettingsSchema = z.object({
  name: z.string(),
  size: z.int().describe('Clubs in each division.'),
  ...counts('divisions', 'paceMs'),
  legs: z.literal([1, 2]),
  cup: z.boolean(),
  wageCap: z.enum(WAGE_CAPS),
  level: z.enum(AI_LEVELS).describe("Of the computer's clubs, during their matches."),
  model: z.enum(MODELS),
  squads: z.enum(LEAGUE_SQUAD_RULES),
  draft: z.object(counts('stars', 'pickMs')).nullable(),
  schedule: scheduleSchema,
});

export const leagueClubSchema = listedEntrantSchema.extend({
  division: z.int().nullable().describe('From 0, the top. Null before the first season.'),
  idle: z.boolean().describe('Its manager has not opened the league lately.'),
});

export const proposalSchema = z.object({
  by: z.enum(SIDES),
  at: z.number().describe('Milliseconds since 1970.'),
  agreed: z.boolean(),
});

export const leagueFixtureSchema = fixtureSchema.extend({
  at: instant.describe(
    'When it kicked off, or will at the latest. Null if it waits for people, or for a break to end.',
  ),
  proposal: proposalSchema.optional().describe('Under a deadline: the time that one manager has put to the other.'),
});

const leagueRoundSchema = z.object({
  kind: z.enum(['league', 'cup']),
  matchday: z.int().optional().describe('In the league: which of its rounds this is, from 0.'),
  stage: z.int().optional().describe('In the cup: which of its rounds this is, from 0.'),
  places: z.int().optional().describe('In the cup: how many clubs the round is for. 2 is the final.'),
  at: instant,
});

export const leagueRowSchema = tableRowSchema.extend({ club });

export const leagueViewSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    revision: z.int().describe('Rises with every change, so that other pages of the league know when to read again.'),
    status: z.enum(LEAGUE_STATUSES),
    settings: leagueSettingsSchema,
    organiser: managerSchema.nullable(),
    season: z.int().describe('From 1.'),
    round: z.int().describe('From 0 in each season: the round in play, or else the next.'),
    rounds: z.array(leagueRoundSchema).describe("The season's, by `round`."),
    break: z.object({ until: instant }).nullable(),
    ready: z.array(club).describe('The clubs whose managers have said that they are ready for this round.'),
    playOut: z.boolean().describe('The round is being played out at once, by the only person in the league.'),
    waitsUntil: instant.describe('Under "when ready": when the round kicks off without those who have not said so.'),
    clubs: z.array(leagueClubSchema),
    draft: draftSchema.extend({ endsAt: instant }).nullable(),
    fixtures: z.array(leagueFixtureSchema).describe("The season's, as far as their clubs are known."),
    tables: z.array(z.array(leagueRowSchema)).describe('One for each division, the top first.'),
    moves: z.int().describe('How many clubs go up, and down, between two divisions.'),
    scorers: z.array(z.array(scorerSchema)).describe('One list for each division.'),
    news: z.array(newsEntrySchema).describe('The latest, newest first.'),
    managers: z.array(managerSchema).describe('Everyone whom the clubs, the fixtures or the news name.'),
  })
  .meta({ id: 'League' });

export type LeagueSettings = z.infer<typeof leagueSettingsSchema>;
export type LeagueStatus = (typeof LEAGUE_STATUSES)[number];
export type ListedClub = z.infer<typeof leagueClubSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type LeagueFixture = z.infer<typeof leagueFixtureSchema>;
export type LeagueRow = z.infer<typeof leagueRowSchema>;
/** All that anyone may know of a league's present season. */
export type LeagueView = z.infer<typeof leagueViewSchema>;
