import { fork } from 'node:child_process';
import { once } from 'node:events';
import { scratchFolder } from '../../server/testing/servers.ts';
import type { MeasuredServer } from '../harness/measured-server.ts';
import { type Load, type SeededStore, seedStore } from '../harness/seed-store.ts';
import type { Programs } from './programs.ts';
import type { ServerUnderTest } from './servers-under-test.ts';
import { SimulatedUsers } from './simulated-users.ts';

export const NO_MATCHES: Load = { matches: 0, paceMs: 0, managed: false, minutes: [0, 0] };

export interface Trial {
  programs: Programs;
  store: SeededStore;
  seconds: number;
}

export async function withSeededStore<T>(load: Load, use: (store: SeededStore) => Promise<T>): Promise<T> {
  const { path, remove } = scratchFolder();
  try {
    return await use(await seedStore(path, load));
  } finally {
    remove();
  }
}

/** So that several stores can be filled at once. */
export async function seedInOwnProcess(folder: string, load: Load): Promise<SeededStore> {
  const child = fork(new URL('../harness/seed-process.ts', import.meta.url));
  let store: SeededStore | undefined;
  child.once('message', (seeded: SeededStore) => {
    store = seeded;
  });
  child.send({ folder, load });
  await once(child, 'close');
  if (!store) throw new Error(`A store of ${load.matches} matches could not be made.`);
  return store;
}

export async function withServer<T>(
  tested: ServerUnderTest,
  { programs, store }: Omit<Trial, 'seconds'>,
  use: (server: MeasuredServer, users: SimulatedUsers) => Promise<T>,
): Promise<T> {
  const scratch = scratchFolder();
  const server = await tested.start(programs, store, scratch.path);
  const users = new SimulatedUsers((id, token) => tested.open(server.url, id, token));
  try {
    return await use(server, users);
  } finally {
    users.leave();
    await server.stop();
    scratch.remove();
  }
}
