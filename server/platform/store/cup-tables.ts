import type { CupStatus } from '../../../shared/cup/cup.ts';
import type { OwnedRow } from './owned-row.ts';

export interface CupRow extends OwnedRow {
  status: CupStatus;
  created_at: number;
  cup: string;
}

export interface CupTables {
  cups: CupRow;
  cup_fixtures: { cup_id: string; round: number; slot: number; fixture: string };
  /** `plan` is the last that the club's manager drew up before a kick-off. */
  cup_squads: { cup_id: string; entrant_id: string; size: number; form: string; plan: string | null; players: string };
  /** The players brought for a draft, and from its start the whole pool. */
  cup_pools: { cup_id: string; players: string };
  /** The host and everyone who has or had a club, for finding a person's cups. `place` is as of the last whole round. */
  cup_members: { cup_id: string; manager_id: string; place: string | null };
}
