import type { Kysely } from 'kysely';
import { key, required, TIME } from './columns.ts';

/** A subscription hangs on the token that made it, so every way of withdrawing a token also ends its notifications. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('push_subscriptions')
    .addColumn('id', 'text', key)
    .addColumn('token_hash', 'text', (column) => required(column).references('tokens.hash').onDelete('cascade'))
    .addColumn('manager_id', 'text', required)
    .addColumn('endpoint', 'text', required)
    .addColumn('settings', 'text', required)
    .addColumn('changed_at', TIME, required)
    .execute();
  for (const column of ['token_hash', 'manager_id', 'endpoint']) {
    await schema.createIndex(`push_subscriptions_by_${column}`).on('push_subscriptions').column(column).execute();
  }

  await schema
    .createTable('notifications')
    .addColumn('id', 'text', key)
    .addColumn('subscription_id', 'text', (column) =>
      required(column).references('push_subscriptions.id').onDelete('cascade'),
    )
    .addColumn('content', 'text')
    .addColumn('attempts', 'integer', required)
    .addColumn('expires_at', TIME, required)
    .execute();
  await schema.createIndex('notifications_by_subscription').on('notifications').column('subscription_id').execute();
}
