import { join } from 'node:path';
import { PACK_OLD_MATCHES_JOB } from '../../../server/matches/storage/pack-old-matches.ts';
import { DATABASE_FILE, openBesideServer } from '../../../server/platform/store/embedded.ts';
import { eventually } from '../../../server/testing/eventually.ts';

/** For this tree's server, started on the earlier build's data. It packs the old matches while it serves. */
export async function untilUpgraded(dataDir: string): Promise<void> {
  const db = await openBesideServer(join(dataDir, DATABASE_FILE));
  const job = db.selectFrom('jobs').select('id').where('kind', '=', PACK_OLD_MATCHES_JOB);
  await eventually('the old matches are packed', async () => !(await job.executeTakeFirst())).finally(() =>
    db.destroy(),
  );
}
