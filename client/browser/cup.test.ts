import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lobby, matchOf, person } from '../../server/competitions/testing/entrants.ts';
import { generateSquad } from '../../shared/squad/generate.ts';
import type { HostCommand } from '../connection/index.ts';
import { describeInChromium } from '../testing/chromium.ts';
import {
  audit,
  button,
  doubleTap,
  eventually,
  loseNextAnswer,
  openTab,
  recordTexts,
  see,
} from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

const HOUR_MS = 3_600_000;
const SLOW = { paceMs: 60_000, readyMs: HOUR_MS };
/** Three browsers play a whole cup, which takes a loaded machine over a minute. */
const EVENING = { timeout: 480_000 };

function link(page: Page, name: string | RegExp) {
  return page.getByRole('link', { name }).first();
}

/** Clicks whatever the page asks for, until it shows `goal`. Finding and clicking are one step, since a button may go. */
async function playUntil(page: Page, goal: () => Promise<boolean>, ...asks: Locator[]) {
  while (!(await goal())) {
    for (const ask of asks)
      await ask.filter({ visible: true }).evaluateAll(([first]) => (first as HTMLElement)?.click());
    await page.waitForTimeout(100);
  }
}

describeInChromium('a cup', () => {
  const site = setUpSite({ tune: uneventful });

  test('three people and the computer play a drafted cup to its end, while one of them leaves', EVENING, async () => {
    const [ann, bob, cat] = await Promise.all([LAPTOP, PHONE, PHONE].map((device) => site.visitor(device)));
    await ann.route('**/api/cups', (route) => {
      const order = route.request().postDataJSON();
      const patient = { paceMs: 20, readyMs: HOUR_MS, draft: { ...order.draft, pickMs: HOUR_MS } };
      return route.continue({ postData: { ...order, ...patient } });
    });
    await ann.goto('/');
    await button(ann, 'Run a cup').click();
    await ann.getByLabel('Name of the cup').fill('Kitchen Cup');
    await ann.getByLabel('Your name').fill('Ann');
    await ann.getByLabel('Number of clubs').fill('4');
    await ann.getByRole('radio', { name: 'Groups' }).check();
    await see(ann, 'Groups need at least 6 clubs');
    expect(await button(ann, 'Make the link').isDisabled()).toBe(true);
    await ann.getByRole('radio', { name: 'Knockout' }).check();
    await see(ann, 'Someone will be out after one match');
    await ann.getByRole('radio', { name: 'Draft' }).check();
    await ann.getByRole('radio', { name: '2', exact: true }).check();
    await audit(ann);
    await button(ann, 'Make the link').click();

    const invite = await ann.getByLabel('One link for everyone').inputValue();
    for (const [page, name] of [
      [bob, 'Bob'],
      [cat, 'Cat'],
    ] as const) {
      await page.goto(invite);
      await see(page, 'Ann invites you');
      await page.getByLabel('Your name', { exact: true }).fill(name);
      await button(page, 'Enter the cup').click();
      await see(page, 'You are in');
    }
    await see(ann, '3 of 4 clubs in');
    await audit(bob);
    expect([await button(bob, 'Start the cup').count(), await button(bob, 'Host').count()]).toEqual([0, 0]);
    await button(ann, 'Start the cup').click();
    await see(bob, 'Best available');
    await audit(bob);

    const called = (page: Page) => link(page, 'Go to your match');
    await Promise.all(
      [ann, bob, cat].map((page) => {
        const pick = page.getByRole('button', { name: /^Pick /, disabled: false }).first();
        return playUntil(page, () => called(page).isVisible(), pick);
      }),
    );
    await openTab(cat, 'Clubs');
    await button(cat, 'Leave the cup').click();
    await button(cat, 'Yes, Leave the cup').click();
    await called(cat).waitFor({ state: 'detached' });
    await cat.close();
    await called(bob).click();
    await button(bob, /^(Ready|Kick off)$/).waitFor();
    await see(bob.getByRole('navigation', { name: 'Cup' }), 'Semi-finals');
    await audit(bob);

    await Promise.all(
      [ann, bob].map((page) => {
        const ready = page.getByRole('button', { name: /^(Ready|Kick off|Play on)/, disabled: false }).first();
        const crowned = () => page.getByText('Champions', { exact: true }).isVisible();
        return playUntil(page, crowned, called(page), ready, link(page, 'Back to the cup'));
      }),
    );
    const champion = (page: Page) => page.locator('.cup-champion h2').textContent();
    expect(await champion(bob)).toBe(await champion(ann));
    await see(bob, 'Player of the cup');
    await Promise.all([audit(ann), audit(bob)]);
    const [download] = await Promise.all([ann.waitForEvent('download'), link(ann, 'Results as CSV').click()]);
    expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n')).toHaveLength(4);

    await bob.locator('a.score-card').first().click();
    await link(bob, 'See the trophy').waitFor();
    site.allowError(/ERR_FAILED/);
    await loseNextAnswer(ann, 'POST', /again$/);
    await button(ann, 'Run it again').click();
    await link(bob, 'Go to the new cup').waitFor();
    const dan = await site.visitor(PHONE);
    await dan.goto(invite);
    await dan.getByLabel('Your name', { exact: true }).fill('Dan');
    await button(dan, 'Enter the cup').click();
    await see(ann, '3 of 4 clubs in');
    await button(ann, 'Start the cup').click();
    await see(bob, 'The new cup’s draft is on');
    await link(bob, 'Go to the new cup').click();
    await bob.waitForURL(ann.url());
  });

  test('sixty-four clubs are readable on a phone, and a latecomer takes one over', async () => {
    const options = { size: 64, format: 'groups', paceMs: 60_000, readyMs: HOUR_MS } as const;
    const { id, invite, ann } = await lobby(site.url, options, ['W'.repeat(100)]);
    await ann.cups.start(id);
    const page = await site.visitor(PHONE);
    await page.goto(`/cup/${id}?invite=${invite}`);
    await page.getByLabel('Your name', { exact: true }).fill('Latecomer');
    await button(page, 'Take over').click();
    await link(page, 'Go to your match').waitFor();
    expect(await page.locator('a.score-card').count()).toBe(32);
    for (const tab of ['Standings', 'Scorers', 'Clubs', 'Chat', 'Overview']) {
      await openTab(page, tab);
      await audit(page);
    }
    await page.locator('a.score-card').last().click();
    await page.locator('.pitch-live canvas').waitFor();
    await link(page, 'Go to your match').click();
    const cup = await ann.cups.view(id);
    const entrant = cup.entrants.find(({ manager }) => manager?.name === 'Latecomer');
    await page.waitForURL(`**/match/${matchOf(cup, entrant?.id as string).id}`);
    await ann.cups.command(id, { type: 'cancel' });
  });

  test("the host's set time is shown in each viewer's zone, and hosting can be handed over", async () => {
    const { id, ann, people } = await lobby(site.url, {}, ['Bob']);
    const host = await site.visitor({ ...LAPTOP, locale: 'en-GB', timezoneId: 'UTC' }, ann.token);
    const guest = await site.visitor({ ...PHONE, locale: 'en-GB', timezoneId: 'Asia/Kolkata' }, people[1].token);
    await Promise.all([host, guest].map((page) => page.goto(`/cup/${id}`)));
    await button(host, 'Host').click();
    await host
      .getByLabel('Start the cup at')
      .fill(`${new Date(Date.now() + 48 * HOUR_MS).toISOString().slice(0, 10)}T12:00`);
    await button(host, 'Set').click();
    await see(guest, /Starts .*17:30/);
    await host.getByLabel('Managers').selectOption({ index: 2 });
    await button(host, 'Hand over hosting').click();
    await audit(host);
    await button(host, 'Yes, Hand over hosting').click();
    await button(guest, 'Host').click();
    await eventually(() => button(host, 'Host').count()).toBe(0);
    await button(guest, 'Cancel the cup').click();
    await button(guest, 'Yes, Cancel the cup').click();
    await see(host, 'Bob cancelled this cup');
  });

  test('the host is never offered the link to watch as the invite, and finds a player without his accents', async () => {
    const ann = await person(site.url, 'Ann');
    const [first, ...rest] = generateSquad('legends', 17);
    const players = [{ ...first, name: 'Zdeněk Šťastný' }, ...rest];
    const pool = await ann.request('POST', '/api/squads', { name: 'Legends', players });
    const draft = { stars: 1, pickMs: HOUR_MS, poolId: pool.id };
    const { id, invite } = await ann.cups.create({ name: 'Cup', format: 'league', size: 2, squads: 'draft', draft });
    await (await person(site.url, 'Bob')).cups.join(id, { invite });
    const page = await site.visitor({ ...PHONE, baseURL: site.url }, ann.token);
    await page.goto('/cups');
    const shown = await recordTexts(page, 'body');
    await page.locator(`a[href="/cup/${id}"]`).click();
    await see(page, 'One link for everyone');
    await see(page, 'This link works on this computer only');
    expect(await shown()).not.toContain('Link to watch');
    expect(await button(page, 'Remove a place').isDisabled()).toBe(true);
    await button(page, 'Add a place').click();
    await see(page, '2 of 3 clubs in');
    await button(page, 'Start the cup').click();
    await page.getByLabel('Find a player').fill('stastny');
    await eventually(() => page.locator('.draft-pool b.clip').allTextContents()).toEqual(['Zdeněk Šťastný']);
  });

  test('a double tap at the turn of the draft takes one player, and a pick by keyboard keeps the focus', async () => {
    const draft = { stars: 3, pickMs: HOUR_MS };
    const { id, ann, people } = await lobby(site.url, { size: 2, squads: 'draft', draft, ...SLOW }, ['Bob']);
    await ann.cups.start(id);
    const picks = async () => (await ann.cups.view(id)).draft?.picks ?? [];
    const [first, second] = (await ann.cups.view(id)).draft?.order[0] === 'e1' ? people : people.toReversed();
    const pool = await ann.cups.pool(id);
    await first.cups.pick(id, pool[0].id);
    const page = await site.visitor(LAPTOP, second.token);
    await page.goto(`/cup/${id}`);
    await see(page, 'You pick twice in a row');
    await doubleTap(button(page, `Pick ${pool[1].name}`));
    await see(page, 'Choose, or the clock picks for you');
    await button(page, `Pick ${pool[5].name}`).and(page.locator(':not([aria-disabled])')).press('Enter');
    await eventually(picks).toEqual([0, 1, 5].map((rank) => pool[rank].id));
    const focused = () => page.evaluate(() => document.activeElement?.className || document.activeElement?.role);
    await eventually(focused).toBe('draft-pool');
    for (const rank of [2, 3]) await first.cups.pick(id, pool[rank].id);
    await button(page, `Pick ${pool[4].name}`).and(page.locator(':not([aria-disabled])')).press('Enter');
    await link(page, 'Go to your match').waitFor();
    await eventually(focused).toBe('tabpanel');
  });

  test('someone in a match is told of a pause, hosting, a swap, a removal and a cancellation', async () => {
    // The scout's report may be on its way when the viewer loses the club.
    site.allowError(/status of 403/);
    const { id, ann, people } = await lobby(site.url, { format: 'league', ...SLOW }, ['Bob', 'Cat']);
    const [, bob, cat] = people;
    await ann.cups.start(id);
    const page = await site.visitor(PHONE, bob.token);
    await page.goto(`/match/${matchOf(await ann.cups.view(id), 'e2').id}`);
    await see(page.getByRole('navigation', { name: 'Cup' }), 'Friday Cup');
    const toldAfter = async (host: typeof ann, given: HostCommand, text: string) => {
      await host.cups.command(id, given);
      await see(page.getByRole('alert'), text);
    };
    await toldAfter(ann, { type: 'pause' }, 'Ann paused the cup');
    await toldAfter(ann, { type: 'resume' }, 'Ann ended the pause');
    expect(await page.getByText('Ann paused the cup').count()).toBe(0);
    await toldAfter(ann, { type: 'hand-over', entrant: 'e2' }, 'You are now the host');
    await audit(page);
    await button(page, 'Got it').click();
    await bob.cups.command(id, { type: 'hand-over', entrant: 'e3' });
    await toldAfter(cat, { type: 'reseat', entrant: 'e2', to: 'e4' }, 'Cat moved you to');
    await toldAfter(cat, { type: 'remove', entrant: 'e4' }, 'Cat removed you from the cup');
    await toldAfter(cat, { type: 'cancel' }, 'Cat cancelled this cup');
    await page.goto(`/cup/${id}`);
    await see(page.locator('.cup-log'), 'Cat moved you to');
  });

  test('Take over gives only the club that was offered, and a resting club is told so', async () => {
    const { id, invite, ann } = await lobby(site.url, { format: 'league', size: 5, ...SLOW });
    await ann.cups.start(id);
    const page = await site.visitor(PHONE);
    await page.goto(`/cup/${id}?invite=${invite}`);
    await see(page, 'Late? Take over a club');
    const { vacancies, entrants } = await ann.cups.view(id);
    await (await person(site.url, 'Quick')).cups.join(id, { invite, entrant: vacancies[0] });
    await see(page, `${entrants[1].name} has a manager now`);
    await see(page.locator('.cup-log'), `Quick took over ${entrants[1].name}`);
    expect(await button(page, 'Take over').isDisabled()).toBe(true);
    await page.getByRole('combobox', { name: 'Club' }).selectOption(vacancies[2]);
    await button(page, 'Take over').click();
    await eventually(async () => (await ann.cups.view(id)).vacancies).toEqual([vacancies[1], vacancies[3]]);

    const three = await lobby(site.url, { format: 'league', size: 3, ...SLOW }, ['Bob', 'Cat']);
    await three.ann.cups.start(three.id);
    const cup = await three.ann.cups.view(three.id);
    const resting = await site.visitor(PHONE, three.people.find((_, at) => !matchOf(cup, `e${at + 1}`).id)?.token);
    await resting.goto(`/cup/${three.id}`);
    await see(resting, 'has no match in this round, so you rest');
    await ann.cups.command(id, { type: 'cancel' });
  });

  test('the host changes and clears a time with no surprise, and passes the controls on by leaving', async () => {
    const { id, ann, until } = await lobby(site.url, { format: 'groups', size: 8, rounds: 'manual' }, ['Bob']);
    await ann.cups.start(id);
    await until(({ round }) => round === 1);
    await ann.cups.command(id, { type: 'pause' });
    await ann.cups.command(id, { type: 'configure', rounds: 'auto' });
    const page = await site.visitor({ ...LAPTOP, timezoneId: 'UTC' }, ann.token);
    await page.goto(`/cup/${id}`);
    await openTab(page, 'Standings');
    for (const name of ['W', 'D', 'L', 'Goals'])
      await page.locator('th abbr').getByText(name, { exact: true }).first().waitFor();
    await button(page, 'Host').click();
    const day = new Date(Date.now() + 48 * HOUR_MS).toISOString().slice(0, 10);
    for (const [time, action] of Object.entries({ '12:00': 'Set', '13:00': 'Change' })) {
      await page.getByLabel('Start the next round at').fill(`${day}T${time}`);
      await button(page, action).click();
      await eventually(() => ann.cups.view(id)).toMatchObject({ startAt: Date.parse(`${day}T${time}Z`), paused: true });
      await see(page, 'The cup stays paused');
    }
    await ann.cups.command(id, { type: 'resume' });
    await see(page, 'Clearing it pauses the cup');
    await button(page, 'Clear').click();
    expect(await until(({ startAt }) => startAt === null)).toMatchObject({ round: 1, roundOpen: false, paused: true });
    await button(page, 'Close').click();
    await openTab(page, 'Clubs');
    await button(page, 'Leave the cup').click();
    await see(page, 'Bob becomes the host');
    await button(page, 'Yes, Leave the cup').click();
    await see(page, 'Take your club back');
    expect(await button(page, 'Host').count()).toBe(0);
    await openTab(page, 'Overview');
    await button(page, 'Earlier round').click();
    await see(page.locator('.score-cards'), 'Ann');
  });
});
