import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of ['shortlist', 'notices']) {
    await schema
      .alterTable('league_members')
      .addColumn(name, 'text', (column) => column.notNull().defaultTo('[]'))
      .execute();
  }
  await schema
    .createTable('league_retired')
    .addColumn('league_id', 'text', (column) => column.references('leagues.id').onDelete('cascade').notNull())
    .addColumn('player_id', 'text', required)
    .addColumn('player', 'text', required)
    .addPrimaryKeyConstraint('league_retired_key', ['league_id', 'player_id'])
    .execute();
}
