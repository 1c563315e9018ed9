import { type Kysely, sql } from 'kysely';
import { required, TIME } from './columns.ts';

/** Nothing says when a token was last used, so each counts as used today. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('tokens')
    .addColumn('used_at', TIME, (column) => required(column).defaultTo(0))
    .execute();
  await sql`update tokens set used_at = ${Date.now()}`.execute(db);
}
