import { setTimeout as sleep } from 'node:timers/promises';
import type { MeasuredServer } from '../harness/measured-server.ts';
import type { ServerUnderTest } from './servers-under-test.ts';
import { NO_MATCHES, type Trial, withSeededStore, withServer } from './trial.ts';

/** For the compiler to catch up, and the joins' garbage to be collected. */
const SETTLING_MS = 5000;

export const UNITS = { cpu: 'µs of CPU a match a second', memory: 'bytes a match', bytes: 'bytes a page' };

/** Less is better. */
export type Figures = Partial<Record<keyof typeof UNITS, number>>;

/** Microseconds of the server's CPU time for each match in each second. */
async function cpuOf(server: MeasuredServer, seconds: number, countMatches: () => number): Promise<number> {
  await sleep(SETTLING_MS);
  const [before, matchesBefore] = [await server.read(), countMatches()];
  await sleep(seconds * 1000);
  const matches = (matchesBefore + countMatches()) / 2;
  const after = await server.read();
  // Work that fails may cost less than work that is done.
  if (server.complaints) throw new Error('The server reported a fault, so its figures do not count.');
  return ((after.cpuMs - before.cpuMs) * 1000) / seconds / matches;
}

export function cpuWithManagers(tested: ServerUnderTest, trial: Trial): Promise<Figures> {
  return withServer(tested, trial, async (server, users) => {
    await users.seatManagers(trial.store.matches);
    return { cpu: await cpuOf(server, trial.seconds, () => users.size / 2) };
  });
}

/** CPU as above, and the bytes that each match adds to a server that has none. */
export async function costUnwatched(tested: ServerUnderTest, trial: Trial): Promise<Figures> {
  const empty = await withSeededStore(NO_MATCHES, (store) =>
    withServer(tested, { ...trial, store }, (server) => server.read('collect')),
  );
  return withServer(tested, trial, async (server) => {
    const memory = ((await server.read('collect')).liveBytes - empty.liveBytes) / trial.store.matches.length;
    return { memory, cpu: await cpuOf(server, trial.seconds, () => trial.store.matches.length) };
  });
}

/** Every byte that the server writes to a spectator, from asking for a seat to the final whistle. */
export function bytesToWatch(tested: ServerUnderTest, trial: Trial): Promise<Figures> {
  return withServer(tested, trial, async (server, users) => {
    const { matches } = trial.store;
    await Promise.all(matches.map(async ({ id }) => (await users.open(id, null)).finished));
    return { bytes: (await server.read()).sentBytes / matches.length };
  });
}
