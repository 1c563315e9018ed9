import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { usageOf } from '../../accounts/usage.ts';
import { DATABASE_FILE, openDataFolder } from '../../platform/store/embedded.ts';
import { openPostgres } from '../../platform/store/postgres.ts';
import { query, startPostgres } from '../../testing/cluster/programs.ts';
import { describeWith } from '../../testing/cluster/suite.ts';
import { readRecorded } from '../../testing/releases/recording.ts';
import { scratchFolder } from '../../testing/servers.ts';
import { PACK_OLD_MATCHES_JOB, packOldMatchesJob } from './pack-old-matches.ts';
import { readFixture, readJournal, readMatch, readResult } from './read.ts';
import { readSetup, writeSetup } from './setups.ts';

async function oldFolder() {
  const { path, remove } = scratchFolder();
  const file = join(path, DATABASE_FILE);
  writeFileSync(file, readRecorded('0.1.0', 'backup.db'));
  const { db, close } = await openDataFolder(path);
  onTestFinished(() => close().finally(remove));
  return { db, bytes: () => statSync(file).size };
}

async function everyMatch(db) {
  const ids = (await db.selectFrom('matches').select('id').orderBy('id').execute()).map(({ id }) => id);
  // As text, so that the order of keys counts too.
  const read = (id) => Promise.all([readSetup(db, id), readResult(db, id), readJournal(db, id)]);
  return JSON.stringify(await Promise.all(ids.map(read)));
}

/** Runs the job to its end. Each step is first cut off before its commit, as by a kill. */
async function packAll(db, afterEachAttempt = async () => {}, log = pino({ level: 'silent' })) {
  const handler = packOldMatchesJob({ db, log, jobs: { pollAgain() {} } });
  const step = async (trx) => {
    const job = trx.deleteFrom('jobs').where('kind', '=', PACK_OLD_MATCHES_JOB).returning('subject');
    return handler(trx, (await job.executeTakeFirstOrThrow()).subject);
  };
  while (await db.selectFrom('jobs').select('id').where('kind', '=', PACK_OLD_MATCHES_JOB).executeTakeFirst()) {
    const killed = db.transaction().execute((trx) => step(trx).then(() => Promise.reject(new Error('killed'))));
    await expect(killed).rejects.toThrow('killed');
    await afterEachAttempt();
    await (await db.transaction().execute(step))();
    await afterEachAttempt();
  }
}

async function unpacked(db) {
  const { rows } = await sql`select match_id from json_setups union select match_id from json_results`.execute(db);
  return rows.map(({ match_id }) => match_id);
}

async function expectSafePacking(db) {
  const before = await everyMatch(db);
  const left = async () => (await usageOf(db, { most: 1, search: '' })).matchesToCompress;
  expect(await left()).toBe((await unpacked(db)).length);
  await packAll(db, async () => expect(await everyMatch(db)).toBe(before));
  expect([await unpacked(db), await left()]).toEqual([[], 0]);
}

test('old matches read the same at every step of packing, and the file shrinks', async () => {
  const { db, bytes } = await oldFolder();
  const [bytesBefore, { length: matches }] = [bytes(), await unpacked(db)];
  await expectSafePacking(db);
  expect((bytesBefore - bytes()) / matches).toBeGreaterThan(20_000);
});

test('packing passes over a damaged match, and keeps a setup that changed after the upgrade', async () => {
  const { db } = await oldFolder();
  const { match_id: damaged } = await db.selectFrom('json_results').select('match_id').executeTakeFirstOrThrow();
  await db.updateTable('json_results').set({ record: '{' }).where('match_id', '=', damaged).execute();
  const { id } = await db.selectFrom('matches').select('id').where('status', '=', 'lobby').executeTakeFirstOrThrow();
  await writeSetup(db, { ...(await readFixture(db, await readMatch(db, id))), tuningHash: 'later' });
  const log = { error: vi.fn() };
  await packAll(db, async () => expect((await readSetup(db, id)).tuningHash).toBe('later'), log);
  expect(await unpacked(db)).toEqual([damaged]);
  expect(log.error).toHaveBeenCalledWith(expect.objectContaining({ match: damaged }), expect.any(String));
});

describeWith(['postgres'], 'on PostgreSQL', () => {
  test('old matches read the same at every step of packing, and their old tables give back their files', async () => {
    const postgres = await startPostgres();
    const url = await postgres.createDatabase();
    await query(url, String(readRecorded('0.1.0', 'postgres.sql')));
    const { db, close } = await openPostgres(url);
    onTestFinished(() => close().finally(postgres.close));
    await expectSafePacking(db);
    const size = sql`select pg_relation_size('json_setups') + pg_relation_size('json_results') as bytes`;
    expect((await size.execute(db)).rows).toEqual([{ bytes: '0' }]);
  });
});
