import { expect, test } from 'vitest';
import { leagueOfTwo } from '../../server/competitions/leagues/testing/league-of-two.ts';
import { challenge, finished } from '../../server/testing/players.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, doubleTap, eventually, loseNextAnswer, recordTexts, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

describeInChromium('the home page of a manager', () => {
  const site = setUpSite({ tune: uneventful });

  test('hides a missed result until its highlights end, and then celebrates a title', async () => {
    const { ann, bob, id, view, ready } = await leagueOfTwo(site.url);
    await ready(0);
    await eventually(async () => (await view()).round).toBe(1);
    const page = await site.visitor(PHONE, ann.token);
    await page.goto('/');
    await see(page, 'As it was before you missed a match');
    await see(page, 'The round is waiting for you');
    expect(await page.locator('main').innerText()).not.toMatch(/\d–\d|\d pts?\b|Outthink/i);
    await audit(page);

    // With its clock stopped, the page stays at the kick-off however slow the test is.
    await page.evaluate(() => {
      performance.now = () => 0;
    });
    await page.getByRole('link', { name: 'Highlights', exact: true }).click();
    await button(page, 'Skip to the result').waitFor();
    await eventually(() => page.title()).toMatch(/^0–0 /);
    expect(await page.locator('.chart-pin, .goal-links, .scorers').count()).toBe(0);
    await audit(page);
    await button(page, 'Skip to the result').click();
    await eventually(async () => (await ann.call('GET /api/me/home')).missed).toEqual([]);
    await page.getByRole('link', { name: 'Home', exact: true }).click();
    await see(page, '1 played');

    // The league's own page shows every result.
    const friend = await site.visitor(LAPTOP, bob.token);
    await friend.goto(`/league/${id}`);
    await eventually(async () => (await bob.call('GET /api/me/home')).missed).toEqual([]);

    // Nobody is sure to win a league, so the server's answer is given a title.
    const home = await ann.call('GET /api/me/home');
    const [{ club, ...competition }] = home.competitions;
    const event = { type: 'season', club, season: 1, place: 1, division: null, move: 'none', wonCup: false };
    const news = [{ id: 'title', at: home.now, by: null, competition, event }];
    await page.route('**/api/me/home', (route) => route.fulfill({ json: { ...home, news } }));
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await see(page, 'Champions!');
    await audit(page);
  });

  test('challenges a rival in one tap though the answer is lost, and the rival hears without reloading', async () => {
    site.allowError(/ERR_FAILED/);
    const { id, home: ann, away: bob, kickOff } = await challenge(site.url);
    await kickOff();
    const { score } = await finished(ann, id);
    const [page, friend] = await Promise.all([site.visitor(PHONE, ann.token), site.visitor(LAPTOP, bob.token)]);
    await friend.goto('/');
    await button(friend, 'Show the score').press('Enter');
    await eventually(() => friend.locator('.missed-goals').allInnerTexts()).toEqual(score.map(String));
    await eventually(() => friend.locator(':focus').textContent()).toBe('Report');
    const announced = await recordTexts(friend, '.dashboard-head [role=status]');

    await page.goto('/');
    await see(page, 'Online');
    await see(page, 'A result to see');
    await loseNextAnswer(page, 'POST', '**/api/challenges');
    await doubleTap(button(page, 'Challenge Bob'));
    await see(page, 'It is on Bob’s home page');
    await see(friend, 'Ann has challenged you');
    await audit(friend);
    await button(friend, 'Accept').click();
    await Promise.all([button(page, 'Ready').waitFor(), button(friend, 'Ready').waitFor()]);
    expect(await announced()).toContain('Ann has challenged you');
    expect((await ann.myMatches()).matches).toHaveLength(2);

    const next = await ann.call('POST /api/challenges', { body: { opponent: (await bob.me()).id } });
    await friend.goto(`/match/${id}`);
    // A key makes the page fetch its later scripts.
    await eventually(async () => {
      await friend.keyboard.press('Shift');
      return friend.locator('.incoming-challenge').allInnerTexts();
    }).toEqual([expect.stringContaining('Ann has challenged you')]);
    await audit(friend);
    await button(friend, 'Accept').click();
    await friend.waitForURL(`**/match/${next.id}`);
  });
});
