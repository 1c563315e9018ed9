import { expect, test } from 'vitest';
import { challenge } from '../../server/testing/players.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, eventually, hasFocus, KEEP_SOCKET, openTab, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite } from '../testing/site.ts';

const BANNER = 'Connection lost';

async function storyOn(page) {
  return (await page.getByRole('region', { name: 'Commentary' }).getByRole('listitem').allTextContents()).reverse();
}

async function goOffline(page) {
  await page.context().setOffline(true);
  await page.evaluate('lastSocket.close(4999)');
  await see(page, BANNER);
}

describeInChromium('when the connection is lost', () => {
  const site = setUpSite({ killable: true });

  test('a manager who drops sees it, as does the opponent, and comes back by themselves', async () => {
    site.allowError(/ERR_INTERNET_DISCONNECTED/);
    const { id, home, away, kickOff } = await challenge(site.url, { paceMs: 10_000 });
    const [ann, bob] = await Promise.all([site.visitor(PHONE, home.token), site.visitor(LAPTOP, away.token)]);
    await ann.addInitScript(KEEP_SOCKET);
    await kickOff();
    await Promise.all([ann, bob].map((page) => page.goto(`/match/${id}`)));
    await Promise.all([see(ann, 'Your assistant'), see(bob, 'Your assistant')]);

    await goOffline(ann);
    const score = await ann.locator('.match-header').boundingBox();
    expect((await ann.getByText(BANNER).boundingBox()).y).toBeGreaterThan(score.y + score.height);
    const absence = bob.getByText(/^(Offline|On autopilot)$/);
    await absence.waitFor();
    await audit(ann);
    await button(ann, 'Match menu').click();
    await ann.locator('.qr-code').waitFor({ state: 'detached' });
    await button(ann, 'Close').click();

    await ann.context().setOffline(false);
    await ann.getByText(BANNER).waitFor({ state: 'hidden' });
    await absence.waitFor({ state: 'hidden' });
    await button(ann, 'Pause 2 left').click();
    await see(bob, 'stopped the clock');
  });

  test('a change confirmed offline is made after a reload, or else the manager is told that it was not', async () => {
    site.allowError(/ERR_INTERNET_DISCONNECTED/);
    const { id, home, kickOff } = await challenge(site.url, { paceMs: 60_000 });
    const page = await site.visitor(PHONE, home.token);
    await page.addInitScript(KEEP_SOCKET);
    await page.clock.install();
    await kickOff();
    const mentality = async () => (await home.bench(id)).desk.plan.levers.mentality;
    async function confirmOffline(setting, waitMs) {
      await openTab(page, 'Tactics');
      await openTab(page, 'Style');
      await goOffline(page);
      await page.getByRole('radio', { name: setting }).tap();
      await button(page, 'Confirm').tap();
      await see(page, 'Sending');
      await page.clock.fastForward(waitMs);
      await page.goto('about:blank');
      await page.context().setOffline(false);
      await page.goto(`/match/${id}`);
    }
    await page.goto(`/match/${id}`);

    await confirmOffline('All-out attack', 0);
    await eventually(mentality).toBe(2);

    await confirmOffline('Positive', 60_000);
    await see(page.getByRole('alert'), 'this change could not be made: Mentality: Positive');
    await audit(page);
    expect(await mentality()).toBe(2);
    await button(page.getByRole('alert'), 'Dismiss').tap();
    await page.getByText('could not be made').waitFor({ state: 'detached' });
  });

  test('a page whose script is missing reloads if the server has been upgraded, and only then', async () => {
    site.allowError(/status of 404|dynamically imported module/);
    const page = await site.visitor(PHONE);
    await page.goto('/');
    await page.route(/(MatchesPage|ClubPage).*\.js$/, (route) => route.fulfill({ status: 404 }));
    let loads = 0;
    page.on('load', () => loads++);
    const checked = page.waitForEvent('requestfinished', (request) => new URL(request.url()).pathname === '/');
    await page.getByRole('link', { name: 'My matches' }).click();
    await checked;
    await see(page, 'This screen could not be shown');

    expect(loads).toBe(0);

    const newer = '<script type="module" src="/newer.js"></script>';
    await page.route('/', (route) => route.fulfill({ body: newer }), { times: 1 });
    await page.getByRole('link', { name: 'Club', exact: true }).click();
    await eventually(() => loads).toBe(1);
  });

  test('a sheet whose script is missing leaves the screen as it was', async () => {
    site.allowError(/ERR_FAILED|dynamically imported module/);
    const page = await site.visitor(PHONE);
    await page.route(/CareerSheet.*\.js$/, (route) => route.abort());
    await page.goto('/');
    await button(page, 'Solo career').press('Enter');
    await see(page.getByRole('dialog'), 'could not be loaded');
    await page.keyboard.press('Escape');
    await hasFocus(button(page, 'Solo career'));
  });

  test('after the server is killed and started again, the page rejoins and nothing shown has changed', async () => {
    site.allowError(/ERR_CONNECTION_|ERR_EMPTY_RESPONSE|WebSocket connection|status of 503/);
    const { id, kickOff } = await challenge(site.url, { paceMs: 500 });
    const fan = await site.visitor(LAPTOP);
    await fan.goto(`/match/${id}`);
    await see(fan, 'The managers are picking their teams');
    await kickOff();
    await eventually(async () => (await storyOn(fan)).length).toBeGreaterThan(4);

    await site.crash();
    await see(fan, BANNER);
    const before = await storyOn(fan);
    await site.restart();
    await fan.getByText(BANNER).waitFor({ state: 'hidden' });
    await eventually(async () => (await storyOn(fan)).length).toBeGreaterThan(before.length);
    expect((await storyOn(fan)).slice(0, before.length)).toEqual(before);
  });
});
