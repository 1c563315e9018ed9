import { rmSync } from 'node:fs';
import { finished } from '../../../server/testing/players.ts';
import { fillStore } from '../everyday/fill-store.ts';
import { playCup } from '../everyday/originals.ts';
import { LARGE } from '../everyday/sizes.ts';
import { type Build, runCommand, serving } from './builds.ts';
import { type Both, elapsedMs, inTurn, type Row, type Run } from './comparison.ts';
import { kickOff, newRivals, openLobby } from './matches.ts';
import { untilUpgraded } from './upgrade.ts';

const PACE_MS = 10;

/** The everyday benchmark's large store, without its leagues. */
async function fillLargeStore({ builds: { before }, scaled }: Run, dataDir: string): Promise<void> {
  const originals = await serving(before, dataDir, async ({ url }) => {
    const rivals = await newRivals(before, url);
    const { id: matchId } = await openLobby(rivals, PACE_MS);
    await kickOff(rivals, matchId);
    await finished(rivals[0], matchId);
    return { matchId, managerId: (await rivals[0].me()).id, cupId: await playCup(new before.client.Cups(rivals[0])) };
  });
  const [managers, matches, wholeMatches] = [LARGE.managers, LARGE.matches, LARGE.wholeMatches].map(scaled);
  const history = { ...LARGE.history, matches: scaled(LARGE.history.matches) };
  fillStore(dataDir, { ...LARGE, managers, matches, wholeMatches, history }, originals);
}

async function backUp({ newPath }: Run, build: Build, dataDir: string): Promise<string> {
  const file = newPath();
  await runCommand(build, 'backup', file, '--data-dir', dataDir);
  rmSync(dataDir, { recursive: true });
  return file;
}

/** Both restore the same data, each from a backup of its own. This tree gets it from the earlier build's backup. */
export async function compareRestore(run: Run): Promise<Row[]> {
  const { builds, newPath } = run;
  const restoreMs = (build: Build, file: string, dataDir: string): Promise<number> =>
    elapsedMs(() => runCommand(build, 'restore', file, '--data-dir', dataDir));
  const [original, upgraded] = [newPath(), newPath()];
  await fillLargeStore(run, original);
  const oldBackup = await backUp(run, builds.before, original);
  const upgradingMs = await restoreMs(builds.now, oldBackup, upgraded);
  await serving(builds.now, upgraded, () => untilUpgraded(upgraded));
  const backups: Both<string> = { before: oldBackup, now: await backUp(run, builds.now, upgraded) };
  const figures = await inTurn(run, 1, (build) => restoreMs(build, backups[build.name], newPath()));
  const work = `Restoring a backup of ${run.scaled(LARGE.matches)} matches`;
  return [
    { key: 'restore', work, unit: 'ms', target: 2, ...figures },
    { key: 'restoreOld', work: 'Restoring an old backup, which upgrades it', unit: 'ms', ...figures, now: upgradingMs },
  ];
}
