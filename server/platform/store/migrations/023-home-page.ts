import { type Kysely, sql } from 'kysely';
import { ofMatch, required, TIME } from './columns.ts';

/**
 * What a manager's home page reads. The new tables have no foreign key to `user`: their rows are written while a match
 * or a competition is locked, and deleting an account takes those locks in the other order.
 */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('league_members').addColumn('summary', 'text').execute();
  await schema.alterTable('league_members').addColumn('place', 'text').execute();
  await schema.alterTable('cup_members').addColumn('place', 'text').execute();
  for (const side of ['home', 'away']) {
    await schema
      .createIndex(`open_matches_by_${side}`)
      .on('matches')
      .columns([`${side}_id`, 'created_at'])
      .where(sql.ref('status'), '<>', 'finished')
      .execute();
  }

  await schema
    .createTable('missed_matches')
    .addColumn('match_id', 'text', ofMatch)
    .addColumn('manager_id', 'text', required)
    .addColumn('competition_id', 'text')
    .addColumn('played_at', TIME, required)
    .addColumn('place', 'text')
    .addPrimaryKeyConstraint('missed_matches_key', ['match_id', 'manager_id'])
    .execute();
  await schema
    .createIndex('missed_matches_by_manager')
    .on('missed_matches')
    .columns(['manager_id', 'played_at'])
    .execute();

  await schema
    .createTable('manager_news')
    .addColumn('manager_id', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('competition_id', 'text')
    .addColumn('by_id', 'text')
    .addColumn('at', TIME, required)
    .addColumn('is_title', 'integer', required)
    .addColumn('news', 'text', required)
    .addPrimaryKeyConstraint('manager_news_key', ['manager_id', 'id'])
    .execute();

  await schema
    .createTable('challenges')
    .addColumn('match_id', 'text', (column) => ofMatch(column).primaryKey())
    .addColumn('to_id', 'text', required)
    .execute();
  await schema.createIndex('challenges_by_manager').on('challenges').column('to_id').execute();
}
