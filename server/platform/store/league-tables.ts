import type { LeagueStatus } from '../../../shared/protocol/league-view.ts';

export interface LeagueRow {
  id: string;
  status: LeagueStatus;
  created_at: number;
  /** A keyed hash of the address that it was made from, for limits. */
  address: string;
  /** Rises with each change that a page can show. */
  revision: number;
  board_revision: number;
  league: string;
}

/** Only news, seasons, retired players, matches and the board grow with a league's age, and each is read by its key, a page at a time. */
export interface LeagueTables {
  leagues: LeagueRow;
  /** All of the world but its clubs, which are rows so that a result rewrites only two. */
  league_worlds: { league_id: string; world: string };
  league_clubs: { league_id: string; club_id: string; club: string };
  /** The players brought for a draft, and while it lasts the whole pool. */
  league_pools: { league_id: string; players: string };
  /** `round` is of the present season, or -1 for the usual plan. */
  league_plans: { league_id: string; club_id: string; round: number; plan: string };
  league_news: { league_id: string; seq: number; entry: string };
  /** `honours` is the little that a list of seasons shows, and `archive` the rest. */
  league_seasons: { league_id: string; season: number; honours: string; archive: string };
  /** Everyone who has ever been in the league. They are `active` while they have a club or organise it. */
  league_members: {
    league_id: string;
    manager_id: string;
    active: number;
    record: string;
    shortlist: string;
    notices: string;
    /** This and `place` are copied from the league at each change, for lists of a manager's leagues. */
    summary: string | null;
    place: string | null;
  };
  /** Each as his page showed him at the end of his last season. */
  league_retired: { league_id: string; player_id: string; player: string };
  /** A match that no person played is deleted after the season `expires_after`. Its score stays in the archive. */
  league_matches: { match_id: string; league_id: string; expires_after: number | null };
}
