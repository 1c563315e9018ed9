import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MeasuredServer } from '../../harness/measured-server.ts';
import { percentile } from '../../harness/percentile.ts';
import type { Seats } from '../../harness/seed-store.ts';
import { forEachConcurrently } from '../simulated-users.ts';
import type { Build } from './builds.ts';
import { forBoth, inTurn, type Row, type Run } from './comparison.ts';
import type { ManagersJob } from './managers-process.ts';
import { fillWithLiveMatches, LIVE_PACE_MS } from './matches.ts';
import { usersOf } from './users.ts';

const SAMPLED_MATCHES = 100;
const SETTLE_MS = 2000;
const MEASURE_MS = 10_000;

/** The sampled pages have this process to themselves. The rest stand in for other devices, and give way to the server. */
async function medianAnswerMs({ cli, client, clientUrl }: Build, dataDir: string, matches: Seats[]): Promise<number> {
  const others = fork(new URL('./managers-process.ts', import.meta.url));
  setPriority(others.pid as number, constants.priority.PRIORITY_LOW);
  const server = await MeasuredServer.start(cli, ['serve', '--data-dir', dataDir]);
  const sample = usersOf(client, server.url);
  try {
    others.send({ clientUrl, url: server.url, matches: matches.slice(SAMPLED_MATCHES) } satisfies ManagersJob);
    await forEachConcurrently(matches.slice(0, SAMPLED_MATCHES), async ({ id, tokens }) => {
      for (const token of tokens) sample.manage(await sample.open(id, token), 2 * LIVE_PACE_MS);
    });
    await Promise.race([once(others, 'message'), once(others, 'exit')]);
    if (!others.connected) throw new Error('The managers could not be seated.');
    await sleep(SETTLE_MS);
    sample.answerMs = [];
    await sleep(MEASURE_MS);
    return percentile(sample.answerMs, 50);
  } finally {
    sample.leave();
    await server.stop();
    others.kill();
  }
}

/** Every match has both its managers seated, and each sends a command every ten match minutes. */
export async function compareAnswers(run: Run, key: string, count: number, target: number): Promise<Row[]> {
  const stores = await forBoth(run, async (build) => {
    const dataDir = run.newPath();
    return { dataDir, matches: await fillWithLiveMatches(build, dataDir, run.scaled(count)) };
  });
  const figures = await inTurn(run, 1, (build) => {
    const { dataDir, matches } = stores[build.name];
    return medianAnswerMs(build, dataDir, matches);
  });
  const work = `The median answer to a command, with ${stores.now.matches.length} matches`;
  return [{ key, work, unit: 'ms', target, ...figures }];
}
