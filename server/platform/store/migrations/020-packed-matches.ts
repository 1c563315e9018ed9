import { type ColumnDefinitionBuilder, type Kysely, PostgresAdapter, sql } from 'kysely';
import { ofMatch, required } from './columns.ts';

function onePerMatch(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return ofMatch(column).primaryKey();
}

/**
 * Makes tables for compressed setups and results. Compressing takes too long for a start, so those that are stored as
 * JSON stay in tables of their own, and a job moves them while the server runs.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const binary = db.getExecutor().adapter instanceof PostgresAdapter ? 'bytea' : 'blob';
  for (const table of ['setups', 'results']) await schema.alterTable(table).renameTo(`json_${table}`).execute();
  await schema
    .createTable('setups')
    .addColumn('match_id', 'text', onePerMatch)
    .addColumn('seed', 'text', required)
    .addColumn('engine_version', 'integer', required)
    .addColumn('tuning_hash', 'text', required)
    .addColumn('teams', binary, required)
    .execute();
  await schema
    .createTable('results')
    .addColumn('match_id', 'text', onePerMatch)
    .addColumn('result', binary, required)
    .execute();
  await sql`insert into jobs (id, kind, subject, due_at, failures)
    select 'pack-old-matches', 'pack-old-matches', '', 0, 0 from json_setups limit 1`.execute(db);
}
