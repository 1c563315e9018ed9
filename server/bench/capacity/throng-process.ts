import { DUGOUT } from '../contenders.ts';
import { Crowd, inWaves } from '../crowd.ts';
import type { Throng } from './throng.ts';

process.once('message', async ({ url, managed, watched }: Throng) => {
  const crowd = new Crowd((id, token) => DUGOUT.open(url, id, token));
  await crowd.seatManagers(managed);
  await inWaves(watched, (id) => crowd.open(id, null));
  process.on('message', () => process.send?.(crowd.size));
  process.send?.(crowd.size);
});
process.on('disconnect', () => process.exit());
