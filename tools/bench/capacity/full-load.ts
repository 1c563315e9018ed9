import { setTimeout as sleep } from 'node:timers/promises';
import type { MeasuredServer } from '../../harness/measured-server.ts';
import type { Programs } from '../programs.ts';
import { DUGOUT } from '../servers-under-test.ts';
import { forEachConcurrently } from '../simulated-users.ts';
import { withSeededStore, withServer } from '../trial.ts';
import { type LoadClients, startLoadClients } from './load-clients.ts';
import { FEWEST_TICKS, Sample } from './sample.ts';
import { prepareWaves } from './waves.ts';

const PACE_MS = 4000;
const STEADY_MS = 60_000;
const WAVES_MS = 20_000;
const SAMPLED_MATCHES = 100;
/** They all hear each patch at once. A hundred would keep their own process busy for 50 ms, and it would time that. */
const SAMPLED_SPECTATORS = 10;

async function reportSteady(
  server: MeasuredServer,
  sample: Sample,
  clients: LoadClients,
  others: number,
): Promise<void> {
  const [before, pagesBefore] = [await server.read(), await clients.countPages()];
  const met = await sample.measure(() => sleep(STEADY_MS));
  const { cpuMs, residentBytes } = await server.read();
  const pages = `${pagesBefore + others} pages at first and ${(await clients.countPages()) + others} at last`;
  const cost = `${((100 * (cpuMs - before.cpuMs)) / STEADY_MS).toFixed(0)}% of a core, ${(residentBytes / 1e6).toFixed(0)} MB`;
  console.log(`For a minute, with ${pages} (${cost}):\n${met}`);
}

/** Seating everyone takes a quarter of a match, so they start early enough for nearly all to be live afterwards. */
export function manyMatches(programs: Programs, matches: number): Promise<void> {
  return withSeededStore({ matches, paceMs: PACE_MS, managed: true, minutes: [0, 55] }, (store) => {
    const startedAt = performance.now();
    return withServer(DUGOUT, { programs, store }, async (server) => {
      console.log(
        `Started, and recovered ${matches} matches, in ${((performance.now() - startedAt) / 1000).toFixed(1)} s`,
      );
      const sampled = store.matches.filter((_, index) => index % Math.ceil(matches / SAMPLED_MATCHES) === 0);
      const managed = store.matches.filter((match) => !sampled.includes(match));
      const sample = new Sample(server.url);
      await forEachConcurrently(sampled, ({ id, tokens }) =>
        Promise.all(tokens.map((token) => sample.manage(id, token, 2 * PACE_MS))),
      );
      const seating = startLoadClients({ url: server.url, managed, watched: [] });
      console.log(`While ${2 * managed.length} managers join:\n${await sample.measure(() => seating)}`);
      await reportSteady(server, sample, await seating, 2 * sampled.length);
      const waves = await prepareWaves(server.url);
      const met = await sample.measure(() => Promise.all([waves(), sleep(WAVES_MS)]));
      console.log(`With waves of guests, sign-ins, cup kick-offs and imports on top:\n${met}`);
      sample.leave();
      (await seating).leave();
    });
  });
}

export function oneBigMatch(programs: Programs, spectators: number): Promise<void> {
  return withSeededStore({ matches: 1, paceMs: PACE_MS, managed: true, minutes: [50, 50] }, (store) =>
    withServer(DUGOUT, { programs, store }, async (server) => {
      const [{ id, tokens }] = store.matches;
      const sample = new Sample(server.url);
      const watch = (): Promise<void> =>
        forEachConcurrently(Array(SAMPLED_SPECTATORS / 2).fill(id), () => sample.watch(id));
      for (const token of tokens) await sample.manage(id, token, 250);
      // The first to arrive and the last, since one lot or the other is written to last.
      await watch();
      await sleep(FEWEST_TICKS * PACE_MS);
      const seating = startLoadClients({ url: server.url, managed: [], watched: Array(spectators).fill(id) });
      console.log(`While ${spectators} spectators join one match:\n${await sample.measure(() => seating)}`);
      await watch();
      await reportSteady(server, sample, await seating, SAMPLED_SPECTATORS + tokens.length);
      sample.leave();
      (await seating).leave();
    }),
  );
}
