import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../testing/servers.ts';
import { openDataFolder } from './embedded.ts';

test('a long transaction lets the event loop turn, and still has the store to itself', async () => {
  const folder = scratchFolder();
  const { db, close } = await openDataFolder(folder.path);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => close().finally(folder.remove).finally(now.mockRestore));
  const order: string[] = [];
  let other: Promise<unknown> | undefined;
  await db.transaction().execute(async (trx) => {
    setImmediate(() => {
      order.push('turn');
      other = sql`select 1`.execute(db).then(() => order.push('other'));
    });
    for (const at of [1, 50, 51]) {
      now.mockReturnValue(at);
      await sql`select 1`.execute(trx);
      order.push(`at ${at}`);
    }
  });
  await other;
  expect(order).toEqual(['at 1', 'turn', 'at 50', 'at 51', 'other']);
});
