import { type Load, seedStore } from './seed-store.ts';

process.once('message', async ({ folder, load }: { folder: string; load: Load }) => {
  process.send?.(await seedStore(folder, load), () => process.exit(0));
});
