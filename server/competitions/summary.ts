import type { Competition, Entered, Need } from '../../shared/protocol/home.ts';

/** A league or a cup, as one manager's home page shows it. */
export interface Summary {
  competition: Competition;
  /** Null once it is over, or the manager has no more part in it. */
  entry: Pick<Entered, 'status' | 'club' | 'place'> | null;
  needs: Need[];
}
