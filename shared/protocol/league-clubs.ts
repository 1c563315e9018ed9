import { z } from 'zod';
import { clubDetailsSchema, estateSchema } from './club-details.ts';
import { counts } from './counts.ts';
import { clubHistorySchema, finishSchema } from './league-pages.ts';
import { leaguePlayerSchema, marketPlayerSchema } from './league-players.ts';
import { identitySchema, managerSchema } from './managers.ts';

const id = z.string().min(1).max(64);
const money = z.int().min(0).max(1e9);
const club = z.string().describe("A club's id.");
const wages = {
  wageBill: z.int().describe('A round.'),
  wageCap: z.int(),
  debt: z.int().describe('Wages that it could not pay. Its next income goes to them.'),
};
/** With them, a request that arrives after its round has ended is refused. */
const forRound = { season: z.int().min(1).optional(), round: z.int().min(0).optional() };

export const clubPageSchema = identitySchema.extend({
  id: z.string(),
  manager: managerSchema.nullable().describe('Null for the computer.'),
  division: z.int(),
  players: z.array(leaguePlayerSchema),
  resources: estateSchema.shape.stocks.describe('With whatever its bids hold.'),
  levels: estateSchema.shape.levels,
  ...wages,
  history: clubHistorySchema,
  seasons: z.array(finishSchema.extend({ managerId: z.string().nullable() })).describe('The oldest first.'),
  managers: z.array(managerSchema).describe('Everyone whom the seasons name.'),
});

export const ownClubSchema = clubDetailsSchema
  .pick({ identity: true, estate: true, prospects: true, economy: true })
  .extend({
    id: z.string(),
    players: z.array(leaguePlayerSchema),
    scouted: z.array(leaguePlayerSchema).describe('The prospects, in their order, as the scouts see them.'),
    ...wages,
    income: z.int().describe('In an average round of a mid-table season, before wages.'),
    held: z.object(counts('cash', 'wages', 'places')).describe('By its bids and trades.'),
  });

export const bidSchema = z.strictObject({
  ...forRound,
  player: id,
  fee: money,
  seasons: z.int().optional().describe("The contract's length. Without it, the usual one."),
});

const tradeTerms = {
  to: id.describe('The club that is asked.'),
  give: z.array(id).max(30),
  take: z.array(id).max(30),
  cash: z.int().min(-1e9).max(1e9).describe('What the club that asks pays. Below 0, what it is paid.'),
};

export const marketDealSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('list'), ...forRound, player: id, price: money }),
  z.strictObject({ type: z.literal('unlist'), ...forRound, player: id }),
  z.strictObject({ type: z.literal('renew'), ...forRound, player: id, seasons: z.int() }),
  z.strictObject({ type: z.literal('let-go'), ...forRound, player: id, letGo: z.boolean() }),
  z.strictObject({ type: z.literal('offer'), ...forRound, ...tradeTerms }),
  z.strictObject({ type: z.literal(['accept', 'cancel']), ...forRound, trade: z.int() }),
  z.strictObject({ type: z.literal('vote'), ...forRound, trade: z.int(), approve: z.boolean() }),
]);

export const marketSchema = z.object({
  ...counts('season', 'round'),
  players: z.array(marketPlayerSchema).describe('Everybody who can be bid for, the cheapest first.'),
  bids: z
    .array(z.object({ club, player: z.string(), ...counts('fee', 'seasons', 'wage') }))
    .describe("The bearer's own."),
  trades: z
    .array(
      z.object({
        ...tradeTerms,
        ...counts('id', 'roundsLeft'),
        from: club,
        status: z.enum(['offered', 'voting', 'agreed']),
        approvals: z.array(club),
        lopsided: z.boolean().describe("Between people, it needs the other managers' approval."),
      }),
    )
    .describe('An offer is shown only to its two clubs.'),
  traded: z.array(leaguePlayerSchema).describe('The players in those trades.'),
  allowances: z
    .array(
      z.object({
        club,
        gain: z.int().describe('The most that it may still gain from other people without a vote.'),
        deals: z.int().describe("How many more it may make with the bearer's club."),
      }),
    )
    .describe("What is left this season to each person's club."),
  rules: z.object({
    ...counts('usualSeasons', 'mostInATrade'),
    fairGap: z.number().describe('The share of a deal between people by which one side may gain without a vote.'),
    asking: z
      .object({ least: z.number(), most: z.number() })
      .describe("The least is a share of a player's value, and the most of his fair price."),
  }),
  opened: z
    .array(
      z.object({
        player: z.string(),
        name: z.string(),
        from: club.nullable(),
        to: club.nullable(),
        bids: z.array(z.object({ club, fee: z.int() })),
      }),
    )
    .describe('The bids as they were last opened.'),
  shortlist: z.array(z.string()).describe("Players' ids. Nobody but the bearer can read it."),
});

export type ClubPage = z.infer<typeof clubPageSchema>;
export type OwnClub = z.infer<typeof ownClubSchema>;
export type NewBid = z.infer<typeof bidSchema>;
export type MarketDeal = z.infer<typeof marketDealSchema>;
export type MarketView = z.infer<typeof marketSchema>;
