import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { Leagues } from '../../../client/connection/leagues.ts';
import { DATABASE_FILE, openBesideServer } from '../../../server/platform/store/embedded.ts';
import type { Store } from '../../../server/platform/store/tables.ts';
import { eventually } from '../../../server/testing/eventually.ts';
import { guest } from '../../../server/testing/players.ts';
import { scratchFolder } from '../../../server/testing/servers.ts';
import { DAY_MS } from '../../../shared/durations.ts';
import { MIN_PACE_MS } from '../../../shared/protocol/limits.ts';
import { MeasuredServer } from '../../harness/measured-server.ts';
import { percentile } from '../../harness/percentile.ts';
import type { Programs } from '../programs.ts';

const IDLE_MS = 10_000;
const READS = 50;
const DAILY = { type: 'deadline', everyMs: DAY_MS } as const;

interface Bench {
  server: MeasuredServer;
  db: Store;
  leagues: Leagues;
}

async function withBench({ dugout }: Programs, run: (bench: Bench) => Promise<void>): Promise<void> {
  const folder = scratchFolder();
  const server = await MeasuredServer.start(dugout, ['serve', '--data-dir', folder.path]);
  const db = await openBesideServer(join(folder.path, DATABASE_FILE));
  try {
    await run({ server, db, leagues: new Leagues(await guest(server.url)) });
  } finally {
    await Promise.all([server.stop(), db.destroy()]);
    folder.remove();
  }
}

async function cpuMsOf(server: MeasuredServer, work: () => Promise<unknown>): Promise<number> {
  const before = await server.read();
  await work();
  return (await server.read()).cpuMs - before.cpuMs;
}

/** The copies have a league's own row and its job. Their clubs are left out, since they would fill gigabytes. */
export function idleLeagues(programs: Programs, count: number, clubs: number): Promise<void> {
  return withBench(programs, async ({ server, db, leagues }) => {
    async function measure(held: number): Promise<void> {
      const { liveBytes } = await server.read('collect');
      await sleep(2000);
      const perSecond = ((await cpuMsOf(server, () => sleep(IDLE_MS))) * 1000) / IDLE_MS;
      console.log(
        `Idle leagues: ${held}. ${perSecond.toFixed(1)} ms of CPU a second, ${(liveBytes / 1e6).toFixed(1)} MB in use`,
      );
    }
    const { id } = await leagues.create({ name: 'Idle', size: clubs, schedule: DAILY, start: true });
    await measure(1);
    const copies = sql`with recursive copies(n) as (select 2 union all select n + 1 from copies where n < ${count})`;
    await sql`${copies} insert into leagues (id, status, created_at, address, revision, board_revision, league)
      select id || n, status, created_at, address, revision, board_revision, league from leagues, copies`.execute(db);
    await sql`${copies} insert into jobs (id, kind, subject, due_at, failures)
      select id || n, kind, subject || n, due_at + n, failures from jobs, copies where subject = ${id}`.execute(db);
    await measure(count);
  });
}

/** All are due at one instant, with nobody watching. */
export function leaguesAtOnce(programs: Programs, count: number, clubs: number): Promise<void> {
  return withBench(programs, async ({ server, db, leagues }) => {
    const ids: string[] = [];
    const startedAt = Date.now();
    while (ids.length < count) {
      ids.push((await leagues.create({ name: 'Busy', size: clubs, paceMs: 4000, schedule: DAILY, start: true })).id);
    }
    // Setting a league's time is quicker than making it.
    const dueAt = Date.now() + (Date.now() - startedAt) / 2 + 2000;
    for (const id of ids) {
      await leagues.command(id, {
        type: 'schedule',
        schedule: { type: 'deadline', everyMs: Math.ceil(dueAt - Date.now()) },
      });
    }
    await sleep(dueAt - Date.now() - 100);
    await server.read('watch');
    const before = await server.read();
    const matches = count * Math.floor(clubs / 2);
    const live = db
      .selectFrom('matches')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('status', '=', 'live');
    await eventually('every kick-off', async () => Number((await live.executeTakeFirstOrThrow()).count) === matches);
    const lateMs = Date.now() - dueAt;
    const { cpuMs, heldMs } = await server.read();
    console.log(
      `${count} leagues of ${clubs} at once: the last of ${matches} matches was live after ${lateMs.toFixed(0)} ms (target 5000). ` +
        `${(cpuMs - before.cpuMs).toFixed(0)} ms of CPU, and the event loop was held for ${heldMs.toFixed(0)} ms at most`,
    );
  });
}

async function careerOf(leagues: Leagues, seasons: number): Promise<string> {
  const terms = { size: 4, legs: 1, paceMs: MIN_PACE_MS, schedule: { type: 'ready' }, start: true } as const;
  const { id } = await leagues.create({ name: 'Career', ...terms });
  const live = leagues.follow(id);
  for (let { season, round } = await leagues.view(id); season <= seasons; ) {
    await leagues.ready(id, { season, round, playOut: true });
    ({ season, round } = (await live.until(({ league }) => league.round !== round)).league);
  }
  live.close();
  return id;
}

/** The two leagues are read in turn from one server, so that both find it as warm. */
export function oldLeague(programs: Programs, seasons: number): Promise<void> {
  return withBench(programs, async ({ server, leagues }) => {
    const ids = await Promise.all([careerOf(leagues, 1), careerOf(leagues, seasons)]);
    for (const path of ['', '/news', '/market', '/clubs/c1', '/history']) {
      const samples: number[][] = [[], []];
      const sizes: number[] = [];
      for (let read = 0; read < 2 * READS; read++) {
        const which = read % 2;
        const get = async (): Promise<void> => {
          const response = await fetch(`${server.url}/api/leagues/${ids[which]}${path}`);
          if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
          sizes[which] = (await response.arrayBuffer()).byteLength;
        };
        samples[which].push(await cpuMsOf(server, get));
      }
      const [young, old] = samples.map(
        (each, which) => `${percentile(each, 50).toFixed(1)} ms and ${(sizes[which] / 1000).toFixed(0)} kB`,
      );
      console.log(`GET /api/leagues/:id${path}: ${young} after one season; ${old} after ${seasons} (median CPU)`);
    }
  });
}
