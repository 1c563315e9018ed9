import { launchChromium } from '../../../client/testing/chromium.ts';
import { onPhone } from '../../harness/phone.ts';
import { serving } from './builds.ts';
import { inTurn, type Row, type Run } from './comparison.ts';
import { newGuest } from './matches.ts';

const REPEATS = 5;

/** A new guest's first page, with nothing in the cache, until the players are on the board. */
export async function compareTeamSheet(run: Run): Promise<Row[]> {
  const browser = await launchChromium();
  const figures = await serving(run.builds.before, run.newPath(), (before) =>
    serving(run.builds.now, run.newPath(), (now) =>
      inTurn(run, REPEATS, async (build) => {
        const { url } = { before, now }[build.name];
        const manager = await newGuest(build, url);
        const { id } = await manager.createMatch({ opponent: 'ai' });
        return onPhone({ browser, url }, manager.token as string, ({ load }) => load(`/match/${id}`, '.tactics-token'));
      }),
    ),
  ).finally(() => browser.close());
  return [{ key: 'teamSheet', work: 'The team sheet on a slowed phone', unit: 'ms', target: 2, ...figures }];
}
