import { expect, test } from 'vitest';
import { challenge } from '../../server/testing/players.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { button, eventually } from '../testing/page-actions.ts';
import { PHONE, setUpSite, uneventful } from '../testing/site.ts';

describeInChromium('a phone’s screen and sound', () => {
  const site = setUpSite({ tune: uneventful });

  test('a match keeps the screen awake with one lock, from the first tap if the browser wants a tap', async () => {
    const { id } = await challenge(site.url);
    const page = await site.visitor({ ...PHONE, baseURL: site.url });
    await page.addInitScript(`window.granted = [];
      addEventListener('touchend', () => { window.tapped = true }, true);
      navigator.wakeLock.request = async () => {
        granted.push(window.tapped === true);
        if (!window.tapped) throw new DOMException('No tap yet', 'NotAllowedError');
        return { released: false, release() {} };
      }`);
    await page.goto(`/match/${id}`);
    await eventually(() => page.evaluate('granted')).toEqual([false]);
    for (const _ of [1, 2]) await page.getByRole('heading', { level: 1 }).tap();
    expect(await page.evaluate('granted')).toEqual([false, true]);
  });

  test('sound starts at the tap that switches it on, and again when the page comes back into view', async () => {
    const { id, home, kickOff } = await challenge(site.url, { paceMs: 60_000 });
    await kickOff();
    const page = await site.visitor(PHONE, home.token);
    await page.addInitScript(`window.AudioContext = class extends AudioContext {
      constructor() { super(); window.audio = this; }
    }`);
    await page.goto(`/match/${id}`);
    // The sound comes with the match screen's script, which loads after the top bar.
    await button(page, 'Pause 2 left').waitFor();
    await page.locator('.own-badge').tap();
    await page.getByRole('checkbox', { name: /sound/i }).tap();
    await eventually(() => page.evaluate('window.audio?.state')).toBe('running');
    await page.evaluate(`audio.suspend().then(() => document.dispatchEvent(new Event('visibilitychange')))`);
    await eventually(() => page.evaluate('audio.state')).toBe('running');
  });

  test('over plain HTTP, a phone is kept awake by a silent video until it leaves the match', async () => {
    const { id, home } = await challenge(site.url);
    const page = await site.visitor(PHONE, home.token);
    await page.addInitScript(`const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); }`);
    await page.goto(`/match/${id}`);
    await eventually(async () => {
      await page.getByText('Scout’s report').tap();
      return page.evaluate('window.video?.currentTime > 0 && !video.paused');
    }).toBe(true);
    await page.getByRole('link', { name: 'My matches' }).tap();
    await eventually(() => page.evaluate('video.paused')).toBe(true);
  });
});
