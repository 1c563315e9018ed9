import type { Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { startPushService } from '../../server/notifications/testing/push-service.ts';
import { command, guest } from '../../server/testing/players.ts';
import { scratchFolder } from '../../server/testing/servers.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { writeNextBuild } from '../testing/other-builds.ts';
import { audit, button, eventually, see } from '../testing/page-actions.ts';
import { PHONE, setUpSite } from '../testing/site.ts';

const NIGHTS = { type: 'nights', days: ['thu'], time: '20:00', zone: 'UTC', rounds: 1 } as const;
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1';

const service = await startPushService();
afterAll(service.close);

function untilSignedIn(page: Page) {
  return page.locator('.own-badge', { hasText: 'Ann' }).waitFor();
}

function entryOf(page: Page) {
  return page.locator('script[type=module]').first().getAttribute('src');
}

function cachedPaths(page: Page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

/** The worker is registered at the first key or tap. */
async function untilControlled(page: Page) {
  await eventually(async () => {
    await page.keyboard.press('Shift');
    return page.evaluate('navigator.serviceWorker.controller?.state');
  }).toBe('activated');
}

/** Chromium lets a new worker take over when the last one stops. While tabs keep it busy, that can take five minutes. */
async function activeWorkerOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const found = new Promise<string>((resolve) =>
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      for (const { status, versionId } of versions) if (status === 'activated') resolve(versionId);
    }),
  );
  await session.send('ServiceWorker.enable');
  const versionId = await found;
  return {
    async stopIfReplaced() {
      if (await page.evaluate('navigator.serviceWorker.getRegistration().then(({ waiting }) => waiting !== null)'))
        await session.send('ServiceWorker.stopWorker', { versionId });
    },
  };
}

describeInChromium('the app', () => {
  const environment: Record<string, string> = { DUGOUT_RATE_LIMITS: 'off' };
  const site = setUpSite({ environment, pushServiceOf: service.pushServiceOf });
  const secure = () => ({ ...PHONE, baseURL: site.url, serviceWorkers: 'allow' }) as const;

  async function restartWith(changes: Record<string, string>) {
    await site.crash();
    Object.assign(environment, changes);
    await site.restart();
  }

  test('behind a passcode it can be installed, opens with the server away, and follows an upgrade', async () => {
    site.allowError(/status of 40[34]|ERR_|dynamically imported module|Unable to preload|Refused to apply style/);
    const [{ token }, next] = [await guest(site.url), scratchFolder()];
    writeNextBuild(next.path);
    await restartWith({ DUGOUT_PASSCODE: 'first' });
    onTestFinished(() =>
      restartWith({ DUGOUT_PASSCODE: '', DUGOUT_CLIENT_DIR: inject('pageFolder') }).finally(next.remove),
    );

    const { icons } = await (await fetch(`${site.url}/manifest.webmanifest`)).json();
    for (const { src, sizes } of [...icons, { src: '/icons/apple.png', sizes: '180x180' }]) {
      const png = Buffer.from(await (await fetch(site.url + src)).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    expect((await fetch(`${site.url}/icons/none.png`)).status).toBe(404);

    const page = await site.visitor({ ...secure(), locale: 'es-ES' }, token);
    await page.goto('/');
    await page.locator('#passcode').fill('first');
    await page.keyboard.press('Enter');
    await untilSignedIn(page);
    await untilControlled(page);
    expect(await (await page.reload()).text()).toMatch(/<html lang="es".*og:title/s);
    await untilSignedIn(page);
    expect((await cachedPaths(page)).filter((path) => !/^\/(assets\/|icon\.svg$)/.test(path))).toEqual(['/index.html']);

    await page.context().setOffline(true);
    await see(page, 'Estás sin conexión');
    await page.context().setOffline(false);
    await page.locator('.server-notice p').waitFor({ state: 'detached' });

    await site.crash();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto('/');
    await see(page, 'El servidor no responde');
    await audit(page);
    const busy = await page.context().newPage();
    await busy.goto('/');
    await busy.locator('.own-badge').tap();
    await busy.getByRole('dialog').waitFor();

    const firstWorker = await activeWorkerOf(page);
    environment.DUGOUT_CLIENT_DIR = next.path;
    await site.restart();
    await eventually(() => entryOf(page)).toMatch(/next\.js$/);
    await see(busy, 'Hay una nueva versión');
    expect(await busy.getByRole('dialog').count()).toBe(1);
    await busy.keyboard.press('Escape');
    await busy.locator('nav a[href="/matches"]').tap();
    await eventually(() => entryOf(busy)).toMatch(/next\.js$/);
    await busy.getByRole('heading', { level: 1, name: /partidos/i }).waitFor();
    await eventually(async () => {
      await firstWorker.stopIfReplaced();
      return (await cachedPaths(page)).filter((path) => /(?<!next)\.js$/.test(path));
    }).toEqual([]);
    await busy.close();

    await restartWith({ DUGOUT_PASSCODE: 'second' });
    const later = await page.context().newPage();
    await later.goto('/', { waitUntil: 'commit' });
    await later.locator('#passcode').waitFor();
  });

  test('notifications are offered to someone who waits, each kind has a switch, and a message is shown', async () => {
    const [ann, bob] = [await guest(site.url), await guest(site.url, 'Bob')];
    const device = service.device((await ann.call('GET /api/me/push')).publicKey);
    const { id, invite } = await ann.createMatch({ opponent: 'human' });
    const page = await site.visitor({ ...secure(), permissions: ['notifications'] }, ann.token);
    // Only the browser's own push service is replaced, so that nothing leaves this machine.
    await page.addInitScript(
      ({ endpoint, keys }) => {
        PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
        PushManager.prototype.getSubscription = async () => null;
      },
      JSON.parse(JSON.stringify(device)),
    );
    const devTools = await page.context().newCDPSession(page);
    let registrationId: string;
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      registrationId ??= registrations[0]?.registrationId;
    });
    await devTools.send('ServiceWorker.enable');

    await page.goto(`/match/${id}`);
    await button(page, 'Remind me').tap();
    await see(page, 'Notifications are on');
    await page.locator('.own-badge').tap();
    await button(page, 'App and notifications').tap();
    await page.getByRole('checkbox', { name: 'A challenge' }).uncheck();
    const muted = async () =>
      (await ann.request('GET', '/api/account/export')).pushSubscriptions.map((each) => each.muted);
    await eventually(muted).toEqual([['challenge']]);
    expect(await page.getByRole('dialog').getByRole('checkbox').count()).toBe(6);
    await audit(page);
    await page.keyboard.press('Escape');
    const lookedAway = page.waitForResponse(
      (answer) => answer.request().postData()?.includes('"looking":false') === true,
    );
    await page.locator('nav a[href="/matches"]').tap();
    await lookedAway;

    await bob.join(id, invite);
    await command(bob, id, { type: 'ready' });
    await eventually(() => device.requests.length).toBe(1);
    const data = JSON.stringify(device.take()[0]);
    await devTools.send('ServiceWorker.deliverPushMessage', { origin: site.url, registrationId, data });
    await eventually(() =>
      page.evaluate(async () => {
        const shown = await (await navigator.serviceWorker.ready).getNotifications();
        return shown.map(({ title, data }) => [title, data]);
      }),
    ).toEqual([['Bob is ready', `/match/${id}`]]);

    await page.locator('.own-badge').tap();
    await button(page, 'App and notifications').tap();
    await button(page, 'Turn them all off').tap();
    await eventually(muted).toEqual([]);
  });

  test('where push cannot work it says why and offers the calendar, and an iPhone’s app gets its manager', async () => {
    const ann = await guest(site.url);
    const body = { name: 'Thursdays', size: 4, schedule: NIGHTS, start: true };
    const { id } = await ann.call('POST /api/leagues', { body });
    const iphone = { ...PHONE, baseURL: site.url, userAgent: IPHONE };
    let page: Page;
    for (const [device, script, why] of [
      [PHONE, '', 'only over HTTPS'],
      [
        { ...PHONE, baseURL: site.url },
        `Object.defineProperty(Notification, 'permission', { value: 'denied' })`,
        'are blocked',
      ],
      [iphone, 'delete window.PushManager', 'only to an app on the Home Screen'],
    ] as const) {
      page = await site.visitor(device, ann.token);
      await page.addInitScript(`${script};`);
      await page.goto(`/league/${id}`);
      await button(page, 'Remind me').tap();
      await see(page, why);
      const feed = await page.getByRole('link', { name: 'Add to my calendar' }).getAttribute('href');
      expect(feed).toMatch(new RegExp(`^webcal:.*/${id}/calendar.ics`));
    }
    await see(page, 'Add to Home Screen');
    await audit(page);

    async function install(cookies) {
      const app = await site.visitor(iphone);
      await app.context().addCookies(cookies);
      await app.addInitScript('navigator.standalone = true');
      await app.goto('/');
      return app;
    }
    // From iOS 17.2, the app starts with a copy of the browser's cookies and nothing else. Before, with nothing.
    await untilSignedIn(await install(await page.context().cookies()));
    const older = await install([]);
    await older.getByText('Already have a club').tap();
    await older.getByLabel('Paste a Dugout link').fill(`My Dugout club ${(await ann.createCarryLink()).url}`);
    await older.keyboard.press('Enter');
    await button(older, 'Continue here').press('Enter');
    await untilSignedIn(older);
  });
});
