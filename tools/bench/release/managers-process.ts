import type { Seats } from '../../harness/seed-store.ts';
import { usersOf } from './users.ts';

export interface ManagersJob {
  clientUrl: string;
  url: string;
  matches: Seats[];
}

process.once('message', async ({ clientUrl, url, matches }: ManagersJob) => {
  await usersOf(await import(clientUrl), url).seatManagers(matches);
  process.send?.('seated');
});
process.on('disconnect', () => process.exit());
