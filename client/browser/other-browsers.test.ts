import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as engine from '../../exports/engine.ts';
import { bundleExports } from '../../scripts/exports.ts';
import { person } from '../../server/competitions/testing/entrants.ts';
import { challenge, command, finished } from '../../server/testing/players.ts';
import { scratchFolder } from '../../server/testing/servers.ts';
import type { Dugout } from '../connection/index.ts';
import { describeInFirefox, launchFirefox } from '../testing/firefox.ts';
import { writeBuildWithIdleWorker } from '../testing/other-builds.ts';
import { eventually } from '../testing/page-actions.ts';
import { setUpPageServer } from '../testing/page-server.ts';
import { click, dragPlayer, type RemoteBrowser, run, waitFor } from '../testing/remote-browser.ts';
import { digest, playMatches } from '../testing/seeded-matches.ts';
import { PHONE, uneventful } from '../testing/site.ts';
import { describeInWebKit, launchWebKit } from '../testing/webkit.ts';

const SEEDED_MATCHES = 30;
const HOUR_MS = 3_600_000;

/** `dugout/engine` as it is published, in one script that defines `engine`. */
async function bundleEngine(folder: string) {
  await bundleExports(folder);
  const { output } = await build({
    input: join(folder, 'engine.js'),
    resolve: { modules: [resolve('node_modules')] },
    output: { format: 'iife', name: 'engine', codeSplitting: false },
    write: false,
  });
  return output[0].code;
}

/** In the page: notes every uncaught error from now on. */
function recordErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/** In the page: uncaught errors, sideways scrolling, and fields small enough for an iPhone to zoom in on. */
function faultsOfScreen() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const small = [...document.querySelectorAll('input, select, textarea')].filter(
    (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
  );
  return [...window.errors, ...(scrollWidth > clientWidth ? ['too wide'] : []), ...small.map((each) => each.outerHTML)];
}

/** A goalkeeper's shirt is never green, as the ground is, nor grey, as a blank canvas is. */
function pitchIsDrawn() {
  const canvas = document.querySelector('.pitch-view canvas');
  if (!canvas?.width) return false;
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.some((red, at) => at % 4 === 0 && Math.max(red, data[at + 2]) > data[at + 1] + 20);
}

const page = scratchFolder();
writeBuildWithIdleWorker(page.path);
afterAll(page.remove);
const site = setUpPageServer({ tune: uneventful, environment: { DUGOUT_CLIENT_DIR: page.path } });

describe.each([
  ['Firefox', describeInFirefox, launchFirefox],
  ['WebKit', describeInWebKit, launchWebKit],
])('%s', (_, describeInBrowser, launch) => {
  describeInBrowser('at the size of a phone', () => {
    let home: ReturnType<typeof scratchFolder>;
    let browser: RemoteBrowser;

    beforeAll(async () => {
      home = scratchFolder();
      browser = await launch(home.path);
      await browser.resize(PHONE.viewport);
    });

    afterAll(async () => {
      await browser?.close();
      home.remove();
    });

    async function open(path: string, manager: Dugout) {
      await browser.goto(`${site.url}/icon.svg`);
      await run(browser, (token) => localStorage.setItem('dugout.token', JSON.stringify(token)), manager.token);
      await browser.goto(site.url + path);
      await run(browser, recordErrors);
    }

    async function see(selector: string, text?: string) {
      await waitFor(browser, selector, text);
      expect(await run(browser, faultsOfScreen)).toEqual([]);
    }

    test('plays the same matches from their seeds as Node does, down to the last bit of state', async () => {
      const engineScript = await bundleEngine(home.path);
      const played = await browser.evaluate(
        `(() => { ${engineScript}; return (${playMatches})(engine, ${SEEDED_MATCHES}); })()`,
      );
      expect(new Set(played).size).toBe(SEEDED_MATCHES);
      expect(played.map(digest)).toEqual(playMatches(engine, SEEDED_MATCHES).map(digest));
    });

    test('a manager drags a player, makes a substitution at half-time, and gets the report and the replay', async () => {
      const { id, home: ann, away: bob } = await challenge(site.url);
      const eleven = async () => (await ann.bench(id)).desk.plan.withBall.players;
      const before = await eleven();
      await command(bob, id, { type: 'ready' });
      await open(`/match/${id}`, ann);
      await see('.tactics-token');
      expect(await run(browser, () => getComputedStyle(document.querySelector('.ready-up')).display)).toBe('flex');
      await dragPlayer(browser, before[9], before[10]);
      await eventually(eleven).toEqual(before.with(9, before[10]).with(10, before[9]));

      const halfTime = site.whileHeld(ann, id, 'break', async () => {
        await see('.strip .headline');
        await eventually(() => run(browser, pitchIsDrawn)).toBe(true);
        await click(browser, '[role=tab]', 'Tactics');
        await click(browser, `[data-player="${before[5]}"]`);
        await click(browser, '.tactics-offers button');
        await see('.tactics-draft');
        await command(bob, id, { type: 'ready' });
        await click(browser, '.strip .primary');
      });
      await Promise.all([halfTime, click(browser, '.ready-up .primary')]);

      const { events, score } = await finished(ann, id);
      expect(events).toContainEqual(expect.objectContaining({ type: 'substitution', side: 'home', minute: 46 }));
      await see('.result h1', score.join('–'));
      await click(browser, '[role=tab]', 'Analysis');
      await see('.map-summary', 'Most passes');
      await click(browser, `a[href="/replay/${id}"]`);
      await see('.replay-controls');
      await eventually(() => run(browser, pitchIsDrawn)).toBe(true);
    });

    test('a squad is read from a file and saved', async () => {
      const file = join(home.path, 'mates.csv');
      writeFileSync(file, 'Name,Position,Skill\nDave,GK,6\nZoë,ST,8.5');
      await open('/squads', await person(site.url, 'Ann'));
      await see('.drop-zone');
      await browser.chooseFile(file);
      await see('tr', 'Zoë');
      await click(browser, 'button', 'Save');
      await see('button', 'Play the computer');
    });

    test('a player is picked in a draft', async () => {
      const ann = await person(site.url, 'Ann');
      const draft = { stars: 2, pickMs: HOUR_MS };
      const { id } = await ann.cups.create({ name: 'Cup', format: 'league', size: 2, squads: 'draft', draft });
      await open(`/cup/${id}`, ann);
      await click(browser, 'button', 'Start');
      await see('.draft-pool button:not([aria-disabled])');
      const name = await run(
        browser,
        () => document.querySelector('.draft-pool li:has(button:not([aria-disabled])) b').textContent,
      );
      await click(browser, '.draft-pool button:not([aria-disabled])');
      await click(browser, '[role=tab]', 'Picks');
      await see('.draft-picks', name);
    });
  });
});
