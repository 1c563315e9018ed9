// `dugout/client`: the page's own connection, with the loops that a bot needs.

export { type CupTurn, cupTurnsOf, type LeagueTurn, leagueTurnsOf } from '../client/connection/competition-turns.ts';
export { Cups } from '../client/connection/cups.ts';
export * from '../client/connection/index.ts';
export { Leagues } from '../client/connection/leagues.ts';
export type { LiveLeague } from '../client/connection/live-league.ts';
export { Squads } from '../client/connection/squads.ts';
export { type Patience, type Turn, turnsOf } from '../client/connection/turns.ts';
export type { Deal } from '../shared/club/deals.ts';
export type { ClubDetails, ClubSummary } from '../shared/protocol/club.ts';
export type { MarketDeal, MarketView, NewBid, OwnClub } from '../shared/protocol/league-clubs.ts';
export type { LeagueHistory } from '../shared/protocol/league-pages.ts';
export type { LeaguePlayer, MarketPlayer } from '../shared/protocol/league-players.ts';
export type { LeagueView } from '../shared/protocol/league-view.ts';
export type {
  ComingTeam,
  LeagueCard,
  LeagueEntry,
  LeftPlan,
  NewLeague,
  OrganiserCommand,
} from '../shared/protocol/leagues.ts';
export type { NewSquad, Reading, SavedSquad, SquadCard } from '../shared/protocol/squads.ts';
