import { pathToFileURL } from 'node:url';
import { Cups } from '../../../client/connection/cups.ts';
import { Dugout } from '../../../client/connection/index.ts';
import type { Originals } from './originals.ts';
import type { TimedServer } from './timed-server.ts';

type EngineModule = typeof import('../../../exports/engine.ts');

/** With the build's own `dugout/engine`, on a knockout's matches, whose seeds are new with every store. */
export async function timePlayByPlay({ url, figures }: TimedServer, cli: string, { cupId }: Originals): Promise<void> {
  const { playByPlay }: EngineModule = await import(new URL('exports/engine.js', pathToFileURL(cli)).href);
  const viewer = new Dugout(url);
  for (const { matchId } of (await new Cups(viewer).view(cupId)).fixtures) {
    const report = await viewer.report(matchId as string);
    const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
    if (playByPlay(report).actions.length === 0) throw new Error(`${matchId} has no play by play.`);
    const { user, system } = process.cpuUsage(cpuBefore);
    figures.add('Play by play of a whole match', {
      value: performance.now() - startedAt,
      cpuMs: (user + system) / 1000,
    });
  }
}
