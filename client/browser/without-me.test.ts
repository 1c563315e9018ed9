import { expect, test } from 'vitest';
import { guest } from '../../server/testing/players.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, doubleTap, KEEP_SOCKET, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

describeInChromium('a challenge that is left', () => {
  const site = setUpSite({ tune: uneventful });

  test('can be left offline, taken back with its answer lost, kicked off by the friend alone, and stepped into', async () => {
    site.allowError(/ERR_INTERNET_DISCONNECTED/);
    const [ann, bob] = await Promise.all([guest(site.url, 'Ann'), guest(site.url, 'Bob')]);
    const { id, invite } = await ann.createMatch({ opponent: 'human', paceMs: 60_000 });
    const [page, friend] = await Promise.all([site.visitor(PHONE, ann.token), site.visitor(LAPTOP, bob.token)]);
    await page.addInitScript(KEEP_SOCKET);
    await page.goto(`/match/${id}`);
    await see(page, 'Tap two players');
    await page.context().setOffline(true);
    await page.evaluate('lastSocket.close(4999)');
    await see(page, 'Connection lost');
    await doubleTap(button(page, 'Play without me'));
    await see(page, 'Keep this page open');
    await page.context().setOffline(false);
    await see(page, 'You can close this page');
    await audit(page);

    await bob.join(id, invite);
    await friend.goto(`/match/${id}`);
    await see(friend, 'They have left their team');
    // The command goes, and the connection ends before its answer.
    await page.evaluate(`lastSocket.send = function (bytes) {
      WebSocket.prototype.send.call(this, bytes);
      if (new TextDecoder().decode(bytes).includes('wait-for-me')) this.close(4999);
    }`);
    await button(page, 'Wait for me').click();
    await button(friend, 'Ready').waitFor();
    await button(page, 'Play without me').click();
    await see(page, 'You can close this page');
    await page.goto('/');
    await button(friend, 'Kick off').click();
    await see(friend, 'On autopilot');

    await page.goto(`/match/${id}`);
    await friend.getByText('On autopilot').waitFor({ state: 'detached' });
    expect((await ann.card(id)).status).toBe('live');
  });
});
