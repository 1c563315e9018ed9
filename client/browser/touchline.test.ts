import { expect, test } from 'vitest';
import { challenge, command, finished, guest } from '../../server/testing/players.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { skipToLastSecond } from '../testing/countdown.ts';
import {
  audit,
  button,
  coveredStops,
  doubleTap,
  eventually,
  openTab,
  recordTexts,
  see,
} from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

const HOSTILE_NAME = `<img src=x onerror=alert(1)>"'\${x}$&${'W'.repeat(60)}`;
const HOSTILE_LINE = `</p><script>alert(2)</script><a href="javascript:alert(3)">${'M'.repeat(200)}`;

describeInChromium('on the touchline', () => {
  const site = setUpSite({
    tune: (tuning) => {
      uneventful(tuning);
      // No attack gets anywhere, so a knockout tie always goes to penalties.
      tuning.play.lane.odds = 1e-9;
    },
  });

  test('a manager pauses twice and no more, from either tab, then concedes, and a double tap counts once', async () => {
    const { id, home, away, kickOff } = await challenge(site.url, { paceMs: 10_000 });
    const [ann, bob] = await Promise.all([
      site.visitor({ ...PHONE, viewport: { width: 360, height: 640 } }, home.token),
      site.visitor(LAPTOP, away.token),
    ]);
    const secondTab = await ann.context().newPage();
    await kickOff();
    await Promise.all([ann, bob, secondTab].map((page) => page.goto(`/match/${id}`)));

    await doubleTap(button(ann, 'Pause 2 left'));
    await see(bob.getByRole('status'), 'stopped the clock');
    expect(await button(bob, 'Resume').count()).toBe(0);
    await doubleTap(button(secondTab, 'Resume'));
    await button(ann, 'Pause 1 left').waitFor();
    await ann.keyboard.press('p');
    await button(ann, 'Resume').click();
    expect(await button(ann, 'Pause 0 left').isDisabled()).toBe(true);
    await secondTab.close();

    for (const tab of ['Match', 'Tactics', 'Stats', 'Players']) {
      await openTab(ann, tab);
      await audit(ann);
    }
    await audit(bob);
    await bob.keyboard.press('3');
    await see(bob, 'On target');
    await bob.keyboard.press('?');
    await see(bob, 'Pause or resume');
    await bob.keyboard.press('Escape');

    await button(ann, 'Match menu').click();
    await doubleTap(button(ann, 'Concede'));
    await see(ann.locator(':focus'), 'Keep playing');
    const question = await ann.getByRole('dialog', { name: 'Concede' }).boundingBox();
    expect([question.y >= 0, question.y + question.height <= 640]).toEqual([true, true]);
    expect((await home.bench(id)).pending).toEqual([]);
    await audit(ann);
    await button(ann, 'Concede the match').click();
    await Promise.all([see(ann, 'You lose'), see(bob, 'You win')]);
    expect(await bob.title()).toContain('0–3 Conceded');
  });

  test('a stepper still counts both taps of a double tap', async () => {
    const page = await site.visitor(PHONE);
    await page.goto('/');
    await button(page, 'Run a cup').click();
    const size = async () => Number(await page.getByLabel('Number of clubs').inputValue());
    const before = await size();
    await doubleTap(button(page, 'One club more'));
    expect(await size()).toBe(before + 2);
  });

  test('a keyboard alone makes a substitution and pauses, and never loses its place', async () => {
    const ann = await guest(site.url);
    const { id } = await ann.createMatch({ opponent: 'ai', paceMs: 8000 });
    const page = await site.visitor(LAPTOP, ann.token);
    const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
    await page.goto(`/match/${id}`);
    await button(page, 'Kick off').press('Enter');
    await see(page, '5 subs left');
    await focused('h1');
    await page.keyboard.press('t');
    await focused('.tactics-token');
    for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
    await see(page, 'Bring on');
    for (const key of ['Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
    await focused('.tactics-offers button');
    await page.keyboard.press('Enter');
    await focused('.tactics-token');
    await page.keyboard.press('c');
    await eventually(async () => (await ann.bench(id)).desk.substitutionsLeft).toBe(4);

    await button(page, 'Pause 2 left').press('Enter');
    await button(page, 'Resume').waitFor();
    await page.keyboard.press('Enter');
    await button(page, 'Pause 1 left').waitFor();

    await page.keyboard.press('t');
    await focused('.tactics-token');
    await page.keyboard.press('3');
    await see(page.locator('[role=tab]:focus'), 'Stats');
  });

  test('hostile names and chat stay text, and can be muted', async () => {
    const { id, home, away, kickOff } = await challenge(site.url, { paceMs: 60_000 });
    await home.rename(HOSTILE_NAME);
    await kickOff();
    const [ann, fan] = await Promise.all([site.visitor(LAPTOP, away.token), site.visitor(PHONE)]);
    await Promise.all([ann, fan].map((page) => page.goto(`/match/${id}`)));
    await see(fan, HOSTILE_NAME);

    await openTab(fan, 'Chat');
    await fan.getByLabel('Your name').fill(HOSTILE_NAME);
    await button(fan, 'Join in').click();
    await fan.locator('[aria-label=Message]:focus').waitFor();
    await fan.getByLabel('Message').fill(HOSTILE_LINE);
    await button(fan, 'Send').click();
    await ann.getByRole('tab', { name: 'Chat 1' }).click();
    await see(ann.getByRole('log'), HOSTILE_LINE);
    await see(fan.getByRole('log'), HOSTILE_LINE);
    expect(await ann.locator('main :is(img, script, a[href^=javascript])').count()).toBe(0);
    await audit(fan);
    const cheers = await recordTexts(ann, '.cheers');
    await button(fan, 'On fire').click();
    await eventually(cheers).toContain('🔥');

    await button(ann, `Mute ${HOSTILE_NAME}`).click();
    await see(ann, 'Quiet in the stands');
    await eventually(async () => {
      await fan.getByLabel('Message').fill('Again');
      await fan.keyboard.press('Enter');
      return fan.getByRole('alert').allTextContents();
    }).toEqual([expect.stringContaining('Too many chat messages')]);
    expect(await ann.getByRole('log').textContent()).not.toContain('Again');
    await button(ann, 'Unmute 1 person').click();
    await see(ann.getByRole('log'), 'Again');
  });

  test('the assistant’s advice is taken in one tap, and takers who were never confirmed take the penalties', async () => {
    const { id, home, away, kickOff } = await challenge(site.url, { knockout: true });
    const page = await site.visitor(PHONE, home.token);
    await page.clock.install();
    await page.goto(`/match/${id}`);
    await see(page, 'Danger man');
    expect((await page.locator('.tactics-pitch').boundingBox()).y).toBeLessThan(PHONE.viewport.height - 120);
    expect(await coveredStops(page, 35)).toEqual([]);
    await kickOff();
    const playOnFrom = (standing, meanwhile = async () => {}) =>
      site.whileHeld(away, id, 'break', async () => {
        await see(page.locator('.pitch-card'), standing);
        await meanwhile();
        await command(away, id, { type: 'ready' });
        await button(page, 'Ready').click();
        await page.locator('.pitch-card').waitFor({ state: 'detached' });
      });
    await playOnFrom('Half-time', async () => {
      const latecomer = await site.visitor(PHONE);
      await latecomer.goto(`/match/${id}`);
      await see(latecomer, 'The story so far');
      await audit(latecomer);
      await latecomer.close();
    });
    await playOnFrom('Extra time next', async () => {
      await page.locator('.assistant.advising .primary').click();
      await eventually(async () => (await home.bench(id)).pending).toHaveLength(1);
    });
    await playOnFrom('Extra-time break');
    let firstTaker: string;
    await playOnFrom('Penalties next', async () => {
      await button(page, 'Pick the takers').click();
      await page.getByRole('group', { name: 'Shoot-out order' }).getByRole('button').nth(6).click();
      await audit(page);
      await skipToLastSecond(page);
      await eventually(async () => (await home.bench(id)).pending).toHaveLength(1);
      [firstTaker] = (await home.bench(id)).desk.plan.takers.shootout;
      await openTab(page, 'Match');
    });

    const { shootout, events } = await finished(home, id);
    expect((await home.bench(id)).notices[0]).toMatchObject({ by: 'manager', cancelled: null, minute: 91 });
    expect(events.find(({ type, side }) => type === 'shootout-kick' && side === 'home').player).toBe(firstTaker);
    await see(page, `${Math.max(...shootout)}–${Math.min(...shootout)} on penalties`);
    await see(page, 'miss in the shoot-out');
    expect(await page.getByRole('img', { name: 'scored' }).count()).toBe(shootout[0] + shootout[1]);
  });
});
