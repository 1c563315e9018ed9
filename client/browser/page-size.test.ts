import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { lobby, matchOf } from '../../server/competitions/testing/entrants.ts';
import { challenge, finished, guest } from '../../server/testing/players.ts';
import { Leagues } from '../connection/leagues.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { eventually, see } from '../testing/page-actions.ts';
import { PHONE, setUpSite, uneventful } from '../testing/site.ts';

const SCRIPT_BUDGET_BYTES = 200_000;

describeInChromium('the size of a first page', () => {
  const site = setUpSite({ tune: uneventful });

  test('no first page needs more than 200 kB of gzipped script, even a manager’s in a cup', async () => {
    const [ann, over, cup] = await Promise.all([
      guest(site.url),
      challenge(site.url),
      lobby(site.url, { paceMs: 60_000, readyMs: 0 }),
    ]);
    const open = await ann.createMatch({ opponent: 'human' });
    await Promise.all([over.kickOff(), cup.ann.cups.start(cup.id)]);
    await finished(over.home, over.id);
    const tie = matchOf(await cup.ann.cups.view(cup.id), 'e1');
    const leagues = new Leagues(ann);
    const league = await leagues.create({
      name: 'League',
      size: 4,
      paceMs: 60_000,
      schedule: { type: 'ready' },
      start: true,
    });
    await leagues.ready(league.id, { round: 0 });
    const liveId = async () => (await leagues.mine())[0].next?.matchId;
    await eventually(liveId).toBeDefined();
    for (const [path, words, token] of [
      ['/', 'Play the computer'],
      [`/match/${open.id}?invite=${open.invite}`, 'Accept the challenge'],
      [`/match/${open.id}`, 'Tap two players', ann.token],
      [`/match/${tie.id}`, 'Your assistant', cup.ann.token],
      [`/match/${over.id}`, 'Turning points', over.home.token],
      [`/replay/${over.id}`, 'Key moments'],
      [`/cup/${cup.id}/screen`, (await cup.ann.cups.view(cup.id)).name],
      ['/club', 'Academies', ann.token],
      [`/league/${league.id}`, 'To decide this round', ann.token],
      [`/match/${await liveId()}`, 'Your assistant', ann.token],
    ]) {
      const page = await site.visitor(PHONE, token);
      // Later screens are fetched after two quiet seconds, which a slow machine can reach, but never offline.
      await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: false }));
      const scripts = [];
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
      await page.goto(path, { waitUntil: 'networkidle' });
      await see(page, words);
      // A later script's body would still be loading when the page closes.
      page.removeAllListeners('response');
      const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
      expect(bytes, path).toBeGreaterThan(0);
      expect(bytes, path).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
      await page.close();
    }
    await cup.ann.cups.command(cup.id, { type: 'cancel' });
  });
});
