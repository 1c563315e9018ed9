import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE } from '../../../server/platform/store/embedded.ts';
import { MeasuredServer } from '../../harness/measured-server.ts';
import { forBoth, inTurn, type Row, type Run } from './comparison.ts';
import { fillWithLiveMatches } from './matches.ts';

const MATCHES = 5000;
const REPEATS = 3;
const METRICS_TOKEN = 'for-the-benchmark';

async function matchesInMemory(url: string): Promise<number> {
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  return Number((await response.text()).match(/^dugout_matches\S* (\d+)/m)?.[1]);
}

/** From the start of the process until it says that it is running, by when it must hold every match. */
export async function compareRecovery(run: Run): Promise<Row[]> {
  const stores = await forBoth(run, async (build) => {
    const dataDir = run.newPath();
    const { length } = await fillWithLiveMatches(build, dataDir, run.scaled(MATCHES));
    return { database: readFileSync(join(dataDir, DATABASE_FILE)), count: length };
  });
  const figures = await inTurn(run, REPEATS, async ({ name, cli }) => {
    const { database, count } = stores[name];
    const dataDir = run.newPath();
    mkdirSync(dataDir);
    // Flushed now, or the disk would be busy with the copy in the middle of the run.
    writeFileSync(join(dataDir, DATABASE_FILE), database, { flush: true });
    const startedAt = performance.now();
    const server = await MeasuredServer.start(cli, ['serve', '--data-dir', dataDir], {
      DUGOUT_METRICS_TOKEN: METRICS_TOKEN,
    });
    const recoveryMs = performance.now() - startedAt;
    const held = await matchesInMemory(server.url).finally(() => server.stop());
    if (held !== count || server.complaints) throw new Error(`${cli} recovered ${held} of ${count} matches.`);
    return recoveryMs;
  });
  return [{ key: 'recovery', work: `Recovering ${stores.now.count} matches`, unit: 'ms', target: 2, ...figures }];
}
