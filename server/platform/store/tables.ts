import type { Kysely } from 'kysely';
import type { Side } from '../../../shared/engine/sides.ts';
import type { Status } from '../../../shared/protocol/choices.ts';
import type { Ending } from '../../../shared/view/ending.ts';
import type { ClubTables } from './club-tables.ts';
import type { CupTables } from './cup-tables.ts';
import type { HomeTables } from './home-tables.ts';
import type { LeagueTables } from './league-tables.ts';
import type { OwnedRow } from './owned-row.ts';
import type { Packed } from './packing.ts';
import type { PushTables } from './push-tables.ts';

/** JSON is stored as text, flags as 0 or 1 and times as milliseconds, which SQLite and PostgreSQL return alike. */
type Json = string;
type Flag = number;
/** Written as ISO text. PostgreSQL returns it as a date. */
type Timestamp = string | Date;

export interface Stamps {
  createdAt: Timestamp;
  updatedAt: Timestamp;
}

export interface MatchRow extends OwnedRow {
  status: Status;
  created_at: number;
  home_id: string | null;
  away_id: string | null;
  invite: string | null;
  listed: Flag;
  /** A quick match that waits for its second manager. */
  seeking: Flag;
  terms: Json;
  /** Each side's identity and AI level, so that a list needs no squads. */
  billing: Json;
  standing: Json;
  home_goals: number;
  away_goals: number;
  shootout: Json | null;
  winner: Side | null;
  ending: Ending | null;
  /** When its clock stopped, by the time of the process that ran it. A claim sets it, until the clock is stored anew. */
  stopped_at: number | null;
}

interface SetupRow<Teams> {
  match_id: string;
  seed: string;
  engine_version: number;
  tuning_hash: string;
  teams: Teams;
}

interface ProcessRow {
  id: string;
  /** By the process's own clock. Others only watch whether it changes. */
  lease_until: number;
  /** Set when the lease is given up, or another process finds that it has run out. A renewal clears it. */
  expired: Flag;
  address: string | null;
  load: number;
  engine_version: number;
  /** Rises whenever another process marks the lease as expired. */
  oustings: number;
}

interface JobRow {
  id: string;
  kind: string;
  /** The id of the match, cup or league that it is for, or empty. */
  subject: string;
  /** Null once it has been set aside. */
  due_at: number | null;
  failures: number;
}

interface SquadRow {
  id: string;
  manager_id: string;
  created_at: number;
  name: string;
  size: number;
  rating: number;
  players: Json;
}

/** It has a match, a cup or a league. */
interface ChatLineRow {
  match_id: string | null;
  cup_id: string | null;
  league_id: string | null;
  said_at: number;
  message_id: string | null;
  manager_id: string;
  side: Side | null;
  text: string;
}

export interface Tables extends ClubTables, CupTables, HomeTables, LeagueTables, PushTables {
  server_values: { name: string; value: string };
  user: Stamps & { id: string; name: string };
  tokens: { hash: string; manager_id: string; created_at: number; used_at: number };
  logins: { manager_id: string; username: string; password_hash: string };
  plans: { id: string; manager_id: string; name: string; plan: Json };
  squads: SquadRow;
  carry_codes: { hash: string; manager_id: string; expires_at: number };
  processes: ProcessRow;
  jobs: JobRow;
  /** `address` is a keyed hash, and `subject` the id of a match or a cup. */
  reservations: { manager: string; address: string; subject: string; matches: number; reserved_at: number };
  tunings: { hash: string; tuning: Json };
  matches: MatchRow;
  setups: SetupRow<Packed>;
  journal: { match_id: string; seq: number; tick: number; side: Side; command_id: string; command: Json };
  results: { match_id: string; result: Packed };
  /** Release 0.1's setups and results, until a job has packed them. Nothing is added to these two. */
  json_setups: SetupRow<Json>;
  json_results: { match_id: string; record: Json; notices: Json };
  call_offs: { match_id: string; manager_id: string | null; challenger_id: string | null; cause: string; at: number };
  chat_lines: ChatLineRow;
}

export type Store = Kysely<Tables>;

export interface OpenStore {
  db: Store;
  /** For the lease, which must not wait behind other work. */
  leaseDb?: Store;
  /** For the writes of running matches, where all work shares one connection. They go first. */
  urgentDb?: Store;
  close(): Promise<void>;
}
