import { type Migration, type MigrationResultSet, Migrator, sql } from 'kysely';
import { CliError } from '../cli-error.ts';
import { isSqlite } from './dialect.ts';
import * as accounts from './migrations/001-accounts.ts';
import * as managers from './migrations/002-managers.ts';
import * as matches from './migrations/003-matches.ts';
import * as clubs from './migrations/004-clubs.ts';
import * as squads from './migrations/006-squads.ts';
import * as cups from './migrations/007-cups.ts';
import * as cluster from './migrations/008-cluster.ts';
import * as headToHead from './migrations/009-head-to-head.ts';
import * as leases from './migrations/010-leases.ts';
import * as jobs from './migrations/011-jobs.ts';
import * as tokenHashes from './migrations/012-token-hashes.ts';
import * as cupManagers from './migrations/013-cup-managers.ts';
import * as chatAndCallOffs from './migrations/014-chat-and-call-offs.ts';
import * as players from './migrations/015-players.ts';
import * as matchEndings from './migrations/016-match-endings.ts';
import * as dropCheckpoints from './migrations/017-drop-checkpoints.ts';
import * as reservations from './migrations/018-reservations.ts';
import * as leagues from './migrations/019-leagues.ts';
import * as packedMatches from './migrations/020-packed-matches.ts';
import * as pushNotifications from './migrations/021-push-notifications.ts';
import * as shortlistsAndRetirements from './migrations/022-shortlists-and-retirements.ts';
import * as homePage from './migrations/023-home-page.ts';
import * as tokenUse from './migrations/024-token-use.ts';
import * as declinedChallenges from './migrations/025-declined-challenges.ts';
import type { Store } from './tables.ts';

/** Run in the order of their names. One that has been released is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-managers': managers,
  '003-matches': matches,
  '004-clubs': clubs,
  '006-squads': squads,
  '007-cups': cups,
  '008-cluster': cluster,
  '009-head-to-head': headToHead,
  '010-leases': leases,
  '011-jobs': jobs,
  '012-token-hashes': tokenHashes,
  '013-cup-managers': cupManagers,
  '014-chat-and-call-offs': chatAndCallOffs,
  '015-players': players,
  '016-match-endings': matchEndings,
  '017-drop-checkpoints': dropCheckpoints,
  '018-reservations': reservations,
  '019-leagues': leagues,
  '020-packed-matches': packedMatches,
  '021-push-notifications': pushNotifications,
  '022-shortlists-and-retirements': shortlistsAndRetirements,
  '023-home-page': homePage,
  '024-token-use': tokenUse,
  '025-declined-challenges': declinedChallenges,
};

/** SQLite can rebuild a table that others refer to only with foreign keys off. */
const REBUILDS_USERS = '012-token-hashes';

export function migratorOf(db: Store): Migrator {
  return new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
}

function check({ error }: MigrationResultSet): void {
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new CliError('This data was written by a newer Dugout. Upgrade Dugout to open it.');
  }
  if (error) throw error;
}

/** `beforeUpgrade` is called only if there is a migration to run, and may throw to prevent it. */
export async function migrate(db: Store, beforeUpgrade?: () => void): Promise<void> {
  const migrator = migratorOf(db);
  const pending = (await migrator.getMigrations()).filter(({ executedAt }) => !executedAt).map(({ name }) => name);
  if (pending.length > 0) beforeUpgrade?.();
  if (isSqlite(db) && pending.includes(REBUILDS_USERS)) {
    // They cannot be switched inside a migration's transaction, and later migrations need their cascades.
    await sql`pragma foreign_keys = off`.execute(db);
    check(await migrator.migrateTo(REBUILDS_USERS));
    await sql`pragma foreign_keys = on`.execute(db);
  }
  check(await migrator.migrateToLatest());
}
