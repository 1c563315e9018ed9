import type { Logger } from 'pino';
import type { JobHandler, Jobs } from '../../platform/jobs/jobs.ts';
import { scheduleJob } from '../../platform/jobs/schedule.ts';
import { isSqlite } from '../../platform/store/dialect.ts';
import { emptyLog, vacuumTable } from '../../platform/store/erasure.ts';
import { pack } from '../../platform/store/packing.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { Store } from '../../platform/store/tables.ts';
import { parseJsonResult, writeResult } from './results.ts';

/** The migration that made the packed tables schedules it. Its subject is the id of the last match that it has seen. */
export const PACK_OLD_MATCHES_JOB = 'pack-old-matches';
/** Each takes about 2 ms, in which no live match is served. */
const BATCH = 4;

export interface PackingDeps {
  db: Store;
  jobs: Pick<Jobs, 'pollAgain'>;
  log: Logger;
}

/** The lock makes the deletion of a match wait. Otherwise it and this job could each hold a row that the other needs. */
const selectNext = prepared((db, { after }: { after: string }) =>
  db
    .selectFrom('json_setups')
    .innerJoin('matches', 'matches.id', 'json_setups.match_id')
    .leftJoin('json_results', 'json_results.match_id', 'json_setups.match_id')
    .selectAll('json_setups')
    .select(['record', 'notices'])
    .where('json_setups.match_id', '>', after)
    .orderBy('json_setups.match_id')
    .limit(BATCH)
    .$if(!isSqlite(db), (rows) => rows.forKeyShare('matches')),
);

type OldMatch = Awaited<ReturnType<typeof selectNext>>['rows'][number];

async function moveMatch(trx: Store, { record, notices, ...setup }: OldMatch): Promise<void> {
  const { match_id } = setup;
  // Both are parsed before anything is written, so that a damaged match is left whole.
  const teams = pack(JSON.parse(setup.teams));
  const result = record !== null && notices !== null && parseJsonResult({ record, notices });
  await trx
    .insertInto('setups')
    .values({ ...setup, teams })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (result) await writeResult(trx, match_id, result);
  await trx.deleteFrom('json_setups').where('match_id', '=', match_id).execute();
  await trx.deleteFrom('json_results').where('match_id', '=', match_id).execute();
}

async function giveBackSpace(db: Store): Promise<void> {
  await vacuumTable(db, 'json_setups');
  await vacuumTable(db, 'json_results');
  await emptyLog(db);
}

/** Packs the matches that release 0.1 stored as JSON, a few in each transaction. They can be read all the while. */
export function packOldMatchesJob({ db, jobs, log }: PackingDeps): JobHandler {
  return async (trx, after) => {
    const { rows } = await selectNext(trx, { after });
    if (rows.length === 0) return () => giveBackSpace(db);
    for (const row of rows) {
      await moveMatch(trx, row).catch((err) => {
        if (!(err instanceof SyntaxError)) throw err;
        log.error({ err, match: row.match_id }, 'A damaged match is left unpacked');
      });
    }
    await scheduleJob(trx, { kind: PACK_OLD_MATCHES_JOB, subject: rows[rows.length - 1].match_id }, 0);
    return () => jobs.pollAgain();
  };
}
