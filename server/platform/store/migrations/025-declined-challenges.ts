import type { Kysely } from 'kysely';

/** Whose challenge was declined, so that their next one can be refused for a while. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('call_offs').addColumn('challenger_id', 'text').execute();
}
