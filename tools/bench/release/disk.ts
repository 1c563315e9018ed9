import { deepStrictEqual } from 'node:assert';
import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dugout } from '../../../exports/client.ts';
import { finished } from '../../../server/testing/players.ts';
import type { Pair } from '../../../shared/engine/sides.ts';
import type { Replay } from '../../../shared/protocol/replay.ts';
import type { Seats } from '../../harness/seed-store.ts';
import { forEachConcurrently } from '../simulated-users.ts';
import { type Build, runCommand, serving } from './builds.ts';
import { forBoth, type Row, type Run } from './comparison.ts';
import { kickOff, newGuest, newRivals, openLobby } from './matches.ts';
import { untilUpgraded } from './upgrade.ts';
import { usersOf } from './users.ts';

const MATCHES = 120;
const PAIRS_OF_CLUBS = 10;
const PACE_MS = 100;

/** Two copies of one data folder. */
interface Folders {
  beforePlay: string;
  afterPlay: string;
}

interface Played extends Folders {
  matches: Seats[];
  exports: Replay[];
}

function kilobytesIn(folder: string): number {
  return readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 1000;
}

function growthOf({ beforePlay, afterPlay }: Folders): number {
  return kilobytesIn(afterPlay) - kilobytesIn(beforePlay);
}

function exportsOf(build: Build, url: string, matches: Seats[]): Promise<Replay[]> {
  return Promise.all(
    matches.map(
      async ({ id, tokens }) =>
        (await newGuest(build, url, tokens[0])).request('GET', `/api/matches/${id}/replay`) as Promise<Replay>,
    ),
  );
}

/** All at once, each with two seated managers, who send some twenty commands between them. */
async function play(run: Run, build: Build): Promise<Played> {
  const [beforePlay, afterPlay] = [run.newPath(), run.newPath()];
  const clubs = await serving(build, beforePlay, ({ url }) =>
    Promise.all(Array.from({ length: PAIRS_OF_CLUBS }, () => newRivals(build, url))),
  );
  cpSync(beforePlay, afterPlay, { recursive: true });
  return serving(build, afterPlay, async ({ url }) => {
    const users = usersOf(build.client, url);
    const matches: Seats[] = [];
    const pairings = Array.from({ length: run.scaled(MATCHES) }, (_, index) => clubs[index % clubs.length]);
    await forEachConcurrently(pairings, async (pair) => {
      const rivals = (await Promise.all(pair.map(({ token }) => newGuest(build, url, token ?? '')))) as Pair<Dugout>;
      const match = await openLobby(rivals, PACE_MS);
      await users.seatManagers([match]);
      await kickOff(rivals, match.id);
      matches.push(match);
    });
    for (const { id } of matches) await finished(new build.client.Dugout(url), id);
    users.leave();
    return { beforePlay, afterPlay, matches, exports: await exportsOf(build, url, matches) };
  });
}

/** Has this tree take over the earlier build's folders, and checks that its matches are still what they were. */
async function upgrade({ builds: { now }, newPath }: Run, old: Played): Promise<void> {
  await serving(now, old.beforePlay, () => untilUpgraded(old.beforePlay));
  const exports = await serving(now, old.afterPlay, async ({ url }) => {
    await untilUpgraded(old.afterPlay);
    return exportsOf(now, url, old.matches);
  });
  const essence = ({ seed, setup, journal, events }: Replay): object => ({ seed, setup, journal, events });
  deepStrictEqual(exports.map(essence), old.exports.map(essence));
  const file = newPath();
  writeFileSync(file, JSON.stringify(exports[0]));
  await runCommand(now, 'verify', file);
}

/** By how much the data folder grows, so every table, index and half-empty page counts. */
export async function compareDisk(run: Run): Promise<Row[]> {
  const played = await forBoth(run, (build) => play(run, build));
  const perMatch = (folders: Played): number => growthOf(folders) / folders.matches.length;
  const row = { unit: 'kB', target: 4, before: perMatch(played.before) } as const;
  await upgrade(run, played.before);
  return [
    { key: 'disk', work: 'A finished match on disk', ...row, now: perMatch(played.now) },
    { key: 'diskOld', work: 'An old match on disk, after the upgrade', ...row, now: perMatch(played.before) },
  ];
}
