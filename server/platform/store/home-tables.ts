export interface HomeTables {
  /** `place` is the manager's in the match's league or cup, as it was before this result. */
  missed_matches: {
    match_id: string;
    manager_id: string;
    competition_id: string | null;
    played_at: number;
    place: string | null;
  };
  /** A row is deleted once it has been read. */
  manager_news: {
    manager_id: string;
    id: string;
    competition_id: string | null;
    by_id: string | null;
    at: number;
    is_title: number;
    news: string;
  };
  /** Matches that were offered to one manager. The challenger is the home side. */
  challenges: { match_id: string; to_id: string };
}
