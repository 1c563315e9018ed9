import { openBarePage } from '../bare-page.ts';
import { forEachConcurrently, SimulatedUsers } from '../simulated-users.ts';
import type { LoadClientsJob } from './load-clients.ts';

process.once('message', async ({ url, managed, watched }: LoadClientsJob) => {
  const users = new SimulatedUsers((id, token) => openBarePage(url, id, token));
  await users.seatManagers(managed);
  await forEachConcurrently(watched, (id) => users.open(id, null));
  process.on('message', () => process.send?.(users.size));
  process.send?.(users.size);
});
process.on('disconnect', () => process.exit());
