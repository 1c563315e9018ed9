import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { TestRuntime } from '../../testing/test-runtime.ts';
import { journalRow } from './journal.ts';
import { readJournal, readResult } from './read.ts';

test('a finished match is packed with its journal, which goes on after a restart, and takes no line twice', async () => {
  const runtime = await TestRuntime.kickedOff();
  const { db, id } = runtime;
  await runtime.send('home', { type: 'instruct', levers: { tempo: 1 } });
  const duringPlay = await readJournal(db, id);
  await runtime.playOut();
  expect((await readResult(db, id)).record).toEqual(runtime.record);
  expect(await db.selectFrom('journal').selectAll().execute()).toEqual([]);
  const { rows } = await sql`select length(teams) + length(result) as bytes from setups, results`.execute(db);
  expect(rows[0].bytes).toBeLessThan(12_000);

  const whole = await readJournal(db, id);
  expect(whole.slice(0, duringPlay.length)).toEqual(duringPlay);
  // A write that was given up for lost may still arrive.
  await db
    .insertInto('journal')
    .values(journalRow(id, 0, whole[0]))
    .execute();
  runtime.kill();
  await runtime.restart();
  await runtime.send('away', { type: 'rematch' }, 'again');
  expect(await readJournal(db, id)).toEqual([...whole, expect.objectContaining({ id: 'again' })]);
  await runtime.verified();
});
