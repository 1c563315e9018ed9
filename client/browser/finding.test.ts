import { expect, test } from 'vitest';
import { challenge, finished, guest } from '../../server/testing/players.ts';
import { describeInChromium } from '../testing/chromium.ts';
import {
  audit,
  button,
  doubleTap,
  eventually,
  loseNextAnswer,
  openTab,
  see,
  speedUpMatches,
} from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

describeInChromium('finding a game', () => {
  const site = setUpSite({ tune: uneventful });

  test('one click plays the computer over plain HTTP, and the back button leads home and back again', async () => {
    site.allowError(/status of 404/);
    const page = await site.visitor(PHONE);
    const asked = await speedUpMatches(page, 4000);
    await page.goto('/');
    expect(await page.evaluate('[isSecureContext, typeof crypto.randomUUID, typeof navigator.clipboard]')).toEqual([
      false,
      'undefined',
      'undefined',
    ]);
    await see(page, 'No public match is on');
    await audit(page);
    await button(page, 'Play the computer').click();
    await button(page, 'Kick off').click();
    await eventually(() => page.title()).toMatch(/^\d–\d \d+’/);

    await page.goBack();
    await see(page, 'Your match is on');
    await page.getByRole('link', { name: 'Take charge' }).click();
    await button(page, 'Pause 2 left').waitFor();
    await page.goBack();
    await button(page, 'on easy').click();
    await see(page, 'Computer (easy)');
    await button(page, 'Call it off').click();
    await button(page, 'Yes, call it off').click();
    await see(page, 'The match is called off');
    expect(asked).toEqual([
      { opponent: 'ai', level: 'normal', paceMs: 4000 },
      { opponent: 'ai', level: 'easy', paceMs: 4000 },
    ]);
  });

  test('a challenge keeps its terms, its link is copied, and it seats one person only', async () => {
    const [page, late] = await Promise.all([site.visitor(LAPTOP), site.visitor(PHONE)]);
    await page.goto('/');
    await button(page, 'Challenge a friend').click();
    for (const name of ['15 min', 'Mirrored', 'Classic lines', 'At home'])
      await page.getByRole('radio', { name }).check();
    await page.getByLabel('Knockout').check();
    await button(page, 'Make the link').click();
    await button(page, 'Copy link').click();
    await see(page, 'Copied');
    await audit(page);
    await button(page, /Settings/).click();
    await page.getByLabel('Your name').clear();
    await page.getByLabel('Your name').press('ControlOrMeta+v');
    const link = new URL(await page.getByLabel('Your name').inputValue());

    await late.goto(link.href);
    expect(await late.getByRole('list', { name: 'Terms' }).textContent()).toMatch(
      /^15 minSquads mirroredClassic linesHome advantage: .+Extra time and penalties$/,
    );
    await (await guest(site.url, 'Quick Bob')).join(link.pathname.split('/')[2], link.searchParams.get('invite'));
    await late.reload();
    await see(late, 'Quick Bob has accepted');
    await late.getByRole('link', { name: 'Watch the match' }).click();
    await see(late, 'The managers are picking their teams');
  });

  test('quick match offers the computer to one who waits, pairs two who ask, and is listed for anyone', async () => {
    const [ann, bob, fan] = await Promise.all([site.visitor(PHONE), site.visitor(PHONE), site.visitor(LAPTOP)]);
    await Promise.all([ann.goto('/'), bob.goto('/')]);
    await button(ann, 'Quick match').click();
    await button(ann, 'Play the computer instead').click();
    await button(ann, 'Kick off').waitFor();
    await ann.goBack();
    await button(ann, 'Quick match').click();
    await see(ann, 'Looking for an opponent');
    await audit(ann);
    await button(bob, 'Quick match').click();
    await button(ann, 'Ready').click();
    await button(bob, 'Kick off').click();
    await button(bob, 'Pause 2 left').waitFor();

    await fan.goto('/');
    await fan.locator('.fixture').waitFor();
    await audit(fan);
    await fan.locator('.fixture').click();
    await see(fan.getByRole('region', { name: 'Commentary' }), 'Kick-off');
    expect(fan.url()).toBe(ann.url());
  });

  test('calling off asks first, and the other person is told who did it, then and later', async () => {
    site.allowError(/status of 404/);
    const { id, invite, home, away } = await challenge(site.url);
    const [ann, bob] = await Promise.all([
      site.visitor({ ...LAPTOP, locale: 'es' }, home.token),
      site.visitor(PHONE, away.token),
    ]);
    await Promise.all([ann.goto(`/match/${id}`), bob.goto(`/match/${id}`)]);
    await see(ann, 'Campo neutral');
    await doubleTap(button(bob, 'Call it off'));
    await see(bob, 'Ann is told that you called it off');
    expect((await home.card(id)).status).toBe('lobby');
    await audit(bob);
    await button(bob, 'Yes, call it off').click();
    await see(ann, 'Bob canceló este partido.');
    await audit(ann);
    for (const path of [`/match/${id}`, `/match/${id}?invite=${invite}`]) {
      await bob.goto(path);
      await see(bob, 'Bob called this match off.');
    }
  });

  test('an offer of a rematch outlasts a reload, can be withdrawn, and goes when its maker does', async () => {
    const { id, home, away, kickOff } = await challenge(site.url);
    await kickOff().then(() => finished(home, id));
    const [ann, bob] = await Promise.all([site.visitor(PHONE, home.token), site.visitor(LAPTOP, away.token)]);
    await Promise.all([ann.goto(`/match/${id}`), bob.goto(`/match/${id}`)]);
    await doubleTap(button(ann, 'Rematch'));
    await button(bob, 'Accept the rematch').waitFor();
    await ann.reload();
    await button(ann, 'Withdraw the offer').click();
    await button(bob, 'Rematch').waitFor();
    await button(ann, 'Rematch').click();
    await button(bob, 'Accept the rematch').waitFor();
    await ann.getByRole('link', { name: 'Your club' }).click();
    await button(bob, 'Rematch').waitFor();
    expect((await home.myMatches()).matches).toHaveLength(1);
  });

  test('a lost answer makes one match, whose unread chat is counted across a reload', async () => {
    site.allowError(/ERR_FAILED/);
    const [ann, fan] = await Promise.all([guest(site.url), guest(site.url, 'Cy')]);
    const page = await site.visitor(PHONE, ann.token);
    await page.goto('/');
    await loseNextAnswer(page, 'POST', '**/api/matches');
    await button(page, 'Play the computer').click();
    await button(page, 'Kick off').click();
    const { matches } = await ann.myMatches();
    expect(matches).toHaveLength(1);
    const crowd = fan.follow(matches[0].id);
    await crowd.until(({ facts }) => facts.status === 'live');
    for (const line of ['Come on', 'Shoot']) await crowd.say(line);
    crowd.close();
    await page.reload();
    const tab = () => page.getByRole('tab', { name: 'Chat' }).textContent();
    await eventually(tab).toContain('2');
    await openTab(page, 'Chat');
    await see(page, 'Shoot');
    await page.reload();
    expect(await tab()).toBe('Chat');
    await openTab(page, 'Chat');
    await fan.request('POST', '/api/account/delete', {});
    await see(page, 'Quiet in the stands');
  });

  test('a private link carries a guest to another browser, once', async () => {
    site.allowError(/status of 4\d\d/);
    const ann = await guest(site.url, 'Ann');
    const [chatApp, laptop, thief] = await Promise.all([
      site.visitor(PHONE, ann.token),
      site.visitor(LAPTOP),
      site.visitor(PHONE),
    ]);
    await chatApp.goto('/');
    await button(chatApp, /Settings/).click();
    await chatApp.getByRole('radio', { name: 'Dark' }).check();
    await button(chatApp, 'Continue on another device').click();
    const link = await chatApp.getByLabel('Your private link').inputValue();
    await audit(chatApp);
    expect(await chatApp.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(7, 13, 18)');

    await laptop.goto(link);
    await button(laptop, 'Continue here').click();
    await button(laptop, 'Ann Settings').waitFor();
    expect(laptop.url()).not.toContain('#');
    await thief.goto(link);
    await button(thief, 'Continue here').click();
    await thief.getByRole('alert').waitFor();
    await audit(thief);
  });

  test('wrong addresses and a forgotten guest each have a way out', async () => {
    site.allowError(/status of 40[134]/);
    const { id } = await (await guest(site.url)).createMatch({ opponent: 'human' });
    const page = await site.visitor(PHONE, 'from-a-server-since-wiped');
    for (const [path, words] of [
      ['/nowhere', 'There is no page at this address'],
      ['/match/nothing', 'No such match'],
      ['/replay/nothing', 'No such match'],
      [`/match/${id}?invite=wrong`, 'This invitation is not right'],
      ['/matches', 'No matches yet'],
    ]) {
      await page.goto(path);
      await see(page, words);
      await audit(page);
    }
    await page.getByRole('link', { name: 'Play your first match' }).click();
    await button(page, 'Play the computer').click();
    await button(page, 'Kick off').waitFor();
  });

  test('the challenge form’s button is in sight on a short phone', async () => {
    const page = await site.visitor({ ...PHONE, viewport: { width: 360, height: 560 } });
    await page.goto('/');
    await button(page, 'Challenge a friend').click();
    await eventually(async () => {
      const { y, height } = await button(page, 'Make the link').boundingBox();
      return y + height;
    }).toBeLessThanOrEqual(560);
  });

  test('a link’s preview has a picture', async () => {
    const page = await (await fetch(site.url)).text();
    const picture = await fetch(page.match(/property="og:image" content="([^"]+)"/)[1]);
    expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/png']);
  });
});

// On a server of its own, since the managers of earlier tests may still count as online.
describeInChromium('finding a game on an empty server', () => {
  const site = setUpSite({ tune: uneventful });

  test('one who waits, drops and comes back is taken to whoever asked meanwhile', async () => {
    site.allowError(/status of 404/);
    const [ann, bob] = await Promise.all([site.visitor(PHONE), site.visitor(PHONE)]);
    await Promise.all([ann.goto('/'), bob.goto('/')]);
    await button(ann, 'Quick match').click();
    await see(ann, 'Looking for an opponent');
    // Not the home page, where she would count as online.
    await ann.getByRole('link', { name: 'Squads' }).click();
    await eventually(async () => (await (await fetch(`${site.url}/api/online`)).json()).managers).toBe(0);
    await button(bob, 'Quick match').click();
    await see(bob, 'No other manager is online.');
    await ann.goBack();
    await Promise.all([button(ann, 'Ready').waitFor(), button(bob, 'Ready').waitFor()]);
    expect(ann.url()).toBe(bob.url());
    await button(bob, 'Call it off').click();
    await button(bob, 'Yes, call it off').click();
    await button(ann, 'Find another opponent').click();
    await see(ann, 'Looking for an opponent');
  });
});
