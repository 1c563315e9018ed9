import type { SelectQueryBuilder } from 'kysely';
import type { Pair } from '../../../shared/engine/sides.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import { formerManager, managerOf } from '../../identity/manager-id.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { MatchRow, Store, Tables } from '../../platform/store/tables.ts';
import type { Fixture } from '../rules/fixture.ts';
import type { JournalEntry, Result } from '../rules/phase.ts';
import { callOffRefusal } from './call-offs.ts';
import { type JournalLine, LINE_COLUMNS, readStoredResult } from './results.ts';
import { readSetup } from './setups.ts';

export interface NamedMatchRow extends MatchRow {
  home_name: string | null;
  away_name: string | null;
}

export function selectMatches(db: Store): SelectQueryBuilder<Tables, 'matches', NamedMatchRow> {
  return db
    .selectFrom('matches')
    .selectAll()
    .select(({ selectFrom }) => [
      selectFrom('user').select('name').whereRef('user.id', '=', 'matches.home_id').as('home_name'),
      selectFrom('user').select('name').whereRef('user.id', '=', 'matches.away_id').as('away_name'),
    ]);
}

export function managerNamed(id: string | null, name: string | null): Manager | null {
  if (id === null) return null;
  return name === null ? formerManager(id) : managerOf({ id, name });
}

export function managersOf(row: NamedMatchRow): Pair<Manager | null> {
  return [managerNamed(row.home_id, row.home_name), managerNamed(row.away_id, row.away_name)];
}

const selectMatch = prepared((db, { id }: { id: string }) => selectMatches(db).where('id', '=', id));
const selectJournal = prepared((db, { id }: { id: string }) =>
  db.selectFrom('journal').select(LINE_COLUMNS).where('match_id', '=', id),
);

export async function readMatch(db: Store, id: string): Promise<NamedMatchRow> {
  const [row] = (await selectMatch(db, { id })).rows;
  if (!row) throw (await callOffRefusal(db, id)) ?? refuse('not-found.match');
  return row;
}

export async function readFixture(db: Store, row: NamedMatchRow): Promise<Fixture> {
  const setup = await readSetup(db, row.id);
  if (!setup) throw refuse('not-found.match');
  return {
    id: row.id,
    createdAt: row.created_at,
    terms: JSON.parse(row.terms),
    invite: row.invite,
    managers: managersOf(row),
    lastMeeting: JSON.parse(row.billing).lastMeeting,
    teams: setup.teams,
    seed: setup.seed,
    engineVersion: setup.engineVersion,
    tuningHash: setup.tuningHash,
  };
}

/** In the order in which they apply. */
function entriesOf(lines: JournalLine[]): JournalEntry[] {
  return lines
    .sort((a, b) => a.tick - b.tick || a.seq - b.seq)
    .map(({ tick, side, command_id, command }) => ({ tick, side, id: command_id, command: JSON.parse(command) }));
}

/** Only for a match that has no result, and cannot get one meanwhile. It saves looking for one. */
export async function readUnfinishedJournal(db: Store, id: string): Promise<JournalEntry[]> {
  return entriesOf((await selectJournal(db, { id })).rows);
}

export async function readJournal(db: Store, id: string): Promise<JournalEntry[]> {
  // In this order, lines that move into the result meanwhile are read twice, and not missed.
  const { rows } = await selectJournal(db, { id });
  const packed = (await readStoredResult(db, id))?.journal ?? [];
  return entriesOf([...new Map([...rows, ...packed].map((line) => [line.seq, line])).values()]);
}

/** Null until the match is over. */
export async function readResult(db: Store, id: string): Promise<Result | null> {
  const stored = await readStoredResult(db, id);
  return stored && { record: stored.record, notices: stored.notices };
}
