import { z } from 'zod';
import { counts } from './counts.ts';
import { playerSchema } from './players.ts';

export const leaguePlayerSchema = playerSchema
  .extend({
    club: z.string().nullable().describe("His club's id. Null for a free agent."),
    nationality: z.string().describe('An ISO 3166 code, such as BR.'),
    face: z.int().describe('The number from which the page draws his face.'),
    rating: z.number().describe('From 1 to 20.'),
    potential: z
      .object({ least: z.number(), likely: z.number(), most: z.number() })
      .describe("The best rating that the reader's scouts expect of him."),
    value: z.int(),
    fairPrice: z.int().describe("His value, or more for one of his club's best."),
    tradePrice: z.int().describe('His fair price, and what his contract saves or costs against his wage today.'),
    wagesAsked: z.array(z.int()).describe('A round, for a new contract of one season, of two, and so on.'),
    contract: z
      .object({
        wage: z.int().describe('A round.'),
        until: z.int().describe('Its last season.'),
        forSaleIn: z.int().describe('Rounds until he can be sold or traded.'),
        payOff: z.int().describe('What releasing him costs.'),
        letGo: z.boolean().describe('The assistant will not renew it. Only his own manager is told.'),
      })
      .nullable(),
    sessionsLeft: z.int().describe('Training sessions that he can still take this season.'),
    fitness: z.int().describe('Percent, for the next match.'),
    absence: z.object({ reason: z.enum(['suspended', 'injured']), matches: z.int() }).nullable(),
    form: z.number().nullable().describe('His match ratings this season, with the latest counting most.'),
    formEffect: z
      .number()
      .describe('Rating points that his form, and any unpaid wages, add or take in the next match.'),
    season: z.object({
      ...counts('played', 'minutes', 'goals', 'assists', 'cleanSheets'),
      yellows: z.int().describe('Since his last ban for them.'),
      rating: z.number().nullable().describe('The mean of his match ratings.'),
    }),
    career: z.object(counts('played', 'goals', 'assists', 'cleanSheets')).describe('In this league, up to now.'),
    ratings: z.array(z.number()).describe('At the end of each of his past seasons in the league, the oldest first.'),
    retired: z
      .object({ season: z.int(), club: z.string().nullable() })
      .optional()
      .describe('His last season and club. The rest is as it stood then.'),
  })
  .meta({ id: 'LeaguePlayer' });

export const marketPlayerSchema = leaguePlayerSchema.extend({ price: z.int().describe('The least bid.') });

export type LeaguePlayer = z.infer<typeof leaguePlayerSchema>;
export type MarketPlayer = z.infer<typeof marketPlayerSchema>;
