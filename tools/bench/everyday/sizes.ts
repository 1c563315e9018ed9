export interface Size {
  managers: number;
  matches: number;
  /** How many of the matches keep their squads and play. The rest are only ever listed. */
  wholeMatches: number;
  cups: number;
  /** The matches and cups of the one manager whose history is read. */
  history: { matches: number; cups: number };
  liveMatches: number;
  /** In a cup where all play all. */
  cupClubs: number;
  /** The long-standing manager's oldest league. `clubs` are in each division. */
  league: { clubs: number; divisions: number; seasons: number };
  /** How many leagues that manager is in. */
  leagues: number;
  draftClubs: number;
  /** Players in a squad file, and in a saved squad. */
  filePlayers: number;
  squadPlayers: number;
  /** Guests who arrive at once. */
  wave: number;
  simMatches: number;
  simSeasons: number;
  /** Of the match on the screen. */
  paceMs: number;
}

export const USUAL: Size = {
  managers: 50,
  matches: 500,
  wholeMatches: 200,
  cups: 20,
  history: { matches: 100, cups: 10 },
  liveMatches: 3,
  cupClubs: 8,
  league: { clubs: 8, divisions: 1, seasons: 5 },
  leagues: 2,
  draftClubs: 4,
  filePlayers: 25,
  squadPlayers: 25,
  wave: 64,
  simMatches: 200,
  simSeasons: 1,
  paceMs: 4000,
};

export const LARGE: Size = {
  managers: 5000,
  matches: 100_000,
  wholeMatches: 2000,
  cups: 2000,
  history: { matches: 10_000, cups: 500 },
  liveMatches: 30,
  cupClubs: 64,
  league: { clubs: 20, divisions: 3, seasons: 50 },
  leagues: 20,
  draftClubs: 16,
  filePlayers: 20_000,
  squadPlayers: 500,
  wave: 640,
  simMatches: 2000,
  simSeasons: 10,
  paceMs: 400,
};
