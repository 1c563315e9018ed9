import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { challenge, command } from '../../server/testing/players.ts';
import { PRESETS } from '../../shared/tactics/presets.ts';
import type { Desk } from '../../shared/view/desk.ts';
import type { Dugout } from '../connection/index.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { skipToLastSecond } from '../testing/countdown.ts';
import { audit, button, eventually, openTab, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

const player = (page: Page, id: string) => page.locator(`[data-player="${id}"]`);
const deskOf = async (manager: Dugout, id: string) => (await manager.bench(id)).desk as Desk;

async function centreOf(page: Page, id: string) {
  await player(page, id).click({ trial: true });
  const { x, y, width, height } = (await player(page, id).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return { x: x + width / 2, y: y + height / 2 };
}

/** `move` takes the pointer somewhere. It is repeated until the board has seen the pointer arrive. */
async function carry(
  page: Page,
  onto: string,
  move: (x: number, y: number) => Promise<unknown>,
  to: { x: number; y: number },
) {
  let nudge = 1;
  await eventually(async () => {
    nudge = -nudge;
    await move(to.x + nudge, to.y);
    return player(page, onto).getAttribute('class');
  }).toContain('targeted');
}

/** dnd-kit swallows clicks until a timer of 50 ms after a drop. A longer timer in the same page fires after it. */
function afterDrop(page: Page) {
  return page.evaluate('new Promise((resolve) => setTimeout(resolve, 60))');
}

async function dragWithMouse(page: Page, one: string, onto: string) {
  const [to, from] = [await centreOf(page, onto), await centreOf(page, one)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await carry(page, onto, (x, y) => page.mouse.move(x, y), to);
  await page.mouse.up();
  await afterDrop(page);
}

async function dragWithFinger(page: Page, one: string, onto: string) {
  const [to, from] = [await centreOf(page, onto), await centreOf(page, one)];
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await page.locator('.dragged').waitFor();
  await carry(
    page,
    onto,
    (x, y) => device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] }),
    to,
  );
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await afterDrop(page);
}

/** Holds up whatever the page sends for a while, as a bad connection would. */
async function delayingSends(page: Page, meanwhile: () => Promise<unknown>) {
  const release = await page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    const held: (() => void)[] = [];
    WebSocket.prototype.send = function (data: Uint8Array) {
      const copy = data.slice();
      held.push(() => send.call(this, copy));
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const deliver of held) deliver();
    };
  });
  await meanwhile();
  await release.evaluate((deliver) => deliver());
}

describeInChromium('the tactics board', () => {
  const site = setUpSite({ tune: uneventful });

  test('before kick-off, each drag, key and choice is stored at once, and a saved plan brings it all back', async () => {
    const { id, home } = await challenge(site.url, { paceMs: 60_000 });
    const page = await site.visitor({ ...LAPTOP, viewport: { width: 1440, height: 1500 } }, home.token);
    const seats = [];
    page.on('request', (request) => request.url().endsWith('/seat') && seats.push(request));
    await page.goto(`/match/${id}`);
    await see(page, 'Tap two players');
    expect(seats, 'the screen takes over the connection that the page opened').toHaveLength(1);
    const { plan, bench } = await deskOf(home, id);
    const eleven = plan.withBall.players;
    const stored = () => eventually(async () => (await deskOf(home, id)).plan);

    await dragWithMouse(page, bench[3], eleven[10]);
    await stored().toMatchObject({ withBall: { players: eleven.with(10, bench[3]) } });

    await player(page, eleven[2]).focus();
    for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key);
    const neighbour = await page.locator('[data-player]:focus').getAttribute('data-player');
    expect((await player(page, neighbour).boundingBox()).x).toBeGreaterThan(
      (await player(page, eleven[2]).boundingBox()).x,
    );
    await page.keyboard.press('Enter');
    const swapped = eleven.with(10, bench[3]).with(2, neighbour).with(eleven.indexOf(neighbour), eleven[2]);
    await stored().toMatchObject({ withBall: { players: swapped } });

    await player(page, eleven[0]).click();
    await audit(page);
    await button(page, /^Launching keeper/).click();
    await page.keyboard.press('Escape');
    await openTab(page, 'Orders');
    await button(page, 'Write your own').click();
    await page.getByRole('radio', { name: 'Behind' }).check();
    await page.getByRole('combobox', { name: 'Mentality' }).selectOption({ label: 'Positive' });
    await audit(page);
    await button(page, 'Keep order').click();
    await stored().toMatchObject({ orders: [{ when: { score: 'trailing' }, make: { levers: { mentality: 1 } } }] });
    const mine = (await deskOf(home, id)).plan;
    expect(mine.withBall.roles[0]).toBe('launching-keeper');

    await openTab(page, 'Saved');
    await page.getByLabel('Name for this plan').fill('Plan A');
    await page.keyboard.press('Enter');
    await button(page, 'Use Plan A').waitFor();
    await openTab(page, 'Style');
    await button(page, new RegExp(`^${PRESETS[2].name}`)).click();
    await player(page, bench[3]).click();
    await player(page, eleven[10]).click();
    await stored().toMatchObject({
      levers: PRESETS[2].levers,
      withBall: { players: expect.arrayContaining([eleven[10]]) },
    });
    await openTab(page, 'Saved');
    await button(page, 'Use Plan A').click();
    await stored().toEqual(mine);
  });

  test('on a phone, changes wait to be confirmed together, then show as pending and as applied', async () => {
    const { id, home, kickOff } = await challenge(site.url, { paceMs: 8000 });
    const page = await site.visitor(PHONE, home.token);
    await kickOff();
    await page.goto(`/match/${id}`);
    await openTab(page, 'Tactics');
    const before = await deskOf(home, id);
    const eleven = before.plan.withBall.players;

    await dragWithFinger(page, eleven[2], eleven[3]);
    await see(page, 'swap in both shapes');
    for (const off of [eleven[10], eleven[9]]) {
      await player(page, off).tap();
      await page.getByRole('group', { name: 'Bring on' }).getByRole('button').first().tap();
    }
    await see(page, '3 subs left');
    await audit(page);
    await openTab(page, 'Style');
    await page.getByRole('radio', { name: 'All-out attack' }).tap();
    await see(page, 'Open at the back');
    await audit(page);
    await openTab(page, 'Match');
    await openTab(page, 'Tactics');
    expect((await deskOf(home, id)).plan).toEqual(before.plan);

    await command(home, id, { type: 'pause' });
    await button(page, 'Confirm 4 changes').tap();
    await see(page, 'Pending');
    await command(home, id, { type: 'resume' });
    await see(page, /Applied \d+’/);
    const { notices, desk } = await home.bench(id);
    expect(notices).toMatchObject([
      { command: { type: 'change', substitutions: [{}, {}], levers: { mentality: 2 } }, cancelled: null },
    ]);
    expect(desk).toMatchObject({ substitutionsLeft: 3, stoppagesLeft: 2 });
    expect(desk?.plan.withBall.players.slice(2, 4)).toEqual([eleven[3], eleven[2]]);
  });

  test('what is chosen during a pause is made when the time runs out, or when the phone is put away', async () => {
    const { id, home, kickOff } = await challenge(site.url, { paceMs: 60_000 });
    const page = await site.visitor(PHONE, home.token);
    await page.clock.install();
    await kickOff();
    await page.goto(`/match/${id}`);
    await openTab(page, 'Tactics');
    const { plan, bench } = await deskOf(home, id);
    const eleven = () => eventually(async () => (await deskOf(home, id)).plan.withBall.players);
    async function choose(slot: number, on: string) {
      await player(page, plan.withBall.players[slot]).tap();
      await player(page, on).tap();
    }
    await button(page, 'Pause 2 left').tap();
    await site.whileHeld(home, id, 'pause', async () => {
      await choose(10, bench[3]);
      await see(page, 'Confirmed for you if the time runs out');
      expect((await home.bench(id)).pending).toEqual([]);
      await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'))`);
      await eventually(async () => (await home.bench(id)).pending).toHaveLength(1);
      await choose(9, bench[4]);
      await skipToLastSecond(page);
      await eleven().toEqual(plan.withBall.players.with(10, bench[3]).with(9, bench[4]));
    });
  });

  test('a refusal and a cancellation say why, and the rest of the draft is kept', async () => {
    const { id, home, kickOff } = await challenge(site.url, { paceMs: 8000 });
    const page = await site.visitor(LAPTOP, home.token);
    await kickOff();
    await page.goto(`/match/${id}`);
    const { plan, bench } = await deskOf(home, id);
    const off = plan.withBall.players[10];

    await see(page, '5 subs left');
    await player(page, off).click();
    await player(page, bench[3]).click();
    await openTab(page, 'Style');
    await page.getByRole('radio', { name: 'All-out attack' }).check();
    await delayingSends(page, async () => {
      await button(page, 'Confirm 2 changes').click();
      await see(page, 'Sending');
      await command(home, id, { type: 'substitute', off, on: bench[4] });
    });
    await see(page.getByRole('alert'), 'has already been taken off');
    await see(page.getByRole('alert'), 'is no longer on the pitch');
    await button(page, 'Confirm').click();
    await eventually(async () => (await deskOf(home, id)).plan.levers.mentality).toBe(2);

    const order = { when: { fromMinute: 1 }, make: { substitutions: [{ off, on: bench[5] }] } };
    await command(home, id, { type: 'instruct', orders: [order] });
    await see(page.locator('.tactics'), /Cancelled \d+’.*has already been taken off/);
  });

  test.each([
    ['sums', 0],
    ['lines', 1],
  ] as const)('under %s it shows only what matters', async (model, formations) => {
    const { id, home } = await challenge(site.url, { model });
    const page = await site.visitor(PHONE, home.token);
    await page.goto(`/match/${id}`);
    const { plan, bench } = await deskOf(home, id);
    await player(page, bench[3]).tap();
    await player(page, plan.withBall.players[10]).tap();
    await eventually(async () => (await deskOf(home, id)).plan.withBall.players[10]).toBe(bench[3]);
    expect(await button(page, /^Formation/).count()).toBe(formations);
    expect(await page.locator('.tactics').locator('[role=tab], [type=radio]').count()).toBe(0);
    await audit(page);
  });
});
