import { expect, test } from 'vitest';
import { challenge, finished } from '../../server/testing/players.ts';
import { Analyser } from '../../shared/analysis/analyser.ts';
import { halvesOf, wholeMatch } from '../../shared/analysis/spells.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, eventually, openTab, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite } from '../testing/site.ts';

describeInChromium('the analysis', () => {
  const site = setUpSite();

  test('the report and the replay count the spell that is chosen, by menu, drag or keyboard', async () => {
    const { id, home, kickOff } = await challenge(site.url);
    await kickOff();
    const record = await finished(home, id);
    const analyser = new Analyser();
    const page = await site.visitor(LAPTOP);
    const passes = () => page.locator('.play-analysis dl > div').first().locator('.figure').allTextContents();
    const toCount = (spell) =>
      eventually(passes).toEqual(analyser.figures(record, spell).map((team) => `${team.passes}`));

    await page.route('**/figures-worker*', (route) => route.abort());
    await page.goto(`/match/${id}`);
    site.allowError(/ERR_FAILED/);
    await openTab(page, 'Analysis');
    await button(page, 'Try again').waitFor();
    await page.unroute('**/figures-worker*');
    await button(page, 'Try again').click();
    await toCount(wholeMatch(record));
    await page.getByRole('combobox', { name: 'Spell' }).selectOption({ label: 'Second half' });
    await toCount(halvesOf(record)[1]);

    const range = page.locator('.spell-range');
    const { width } = await range.boundingBox();
    const minute = (tick) => ({ x: (width * tick * 60) / wholeMatch(record).to, y: 40 });
    await range.dragTo(range, { sourcePosition: minute(10), targetPosition: minute(30) });
    await toCount({ from: 600, to: 1800 });
    await page.getByRole('slider', { name: 'To minute' }).press('ArrowRight');
    await toCount({ from: 600, to: 1860 });

    await page.getByRole('radio', { name: 'Heat map' }).check();
    await page.getByRole('combobox', { name: 'Pick out a player' }).last().selectOption({ index: 1 });
    await page.getByRole('img', { name: /^Heat map: .*Own third \d+%/ }).waitFor();
    await page.setViewportSize(PHONE.viewport);
    await eventually(() => page.locator('.team-analysis').count()).toBe(1);
    await audit(page);

    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await button(page, 'Pause').click();
    await openTab(page, 'Stats');
    await page.getByRole('radio', { name: 'Passes and positions' }).check();
    await see(page, 'Pass completion');
    const [whole] = analyser.figures(record, wholeMatch(record));
    expect(Number((await passes())[0])).toBeLessThan(whole.passes / 2);

    await page.setViewportSize(LAPTOP.viewport);
    const bottomOf = (selector) => page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom);
    await eventually(
      async () => (await bottomOf('.pitch-map > svg')) - (await bottomOf('.broadcast-panels')),
    ).toBeLessThan(0);
  });
});
