import { expect, test } from 'vitest';
import { person } from '../../server/competitions/testing/entrants.ts';
import { Dugout } from '../connection/index.ts';
import { Leagues } from '../connection/leagues.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, eventually, hasFocus, loseNextAnswer, openTab, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

const DAY_MS = 86_400_000;

describeInChromium('a league', () => {
  const site = setUpSite({ tune: uneventful });

  test('a friend joins by the link, leaves a team, posts, and is taken to the match when both are ready', async () => {
    const [ann, bob] = await Promise.all([LAPTOP, PHONE].map((device) => site.visitor(device)));
    await ann.goto('/leagues');
    await ann.getByLabel('Your name').fill('Ann');
    await see(ann, /The season ends on/);
    await ann.getByRole('radio', { name: 'When ready' }).check();
    await ann.getByText('More choices').click();
    await ann.getByRole('radio', { name: 'Real time' }).check();
    site.allowError(/ERR_FAILED/);
    await loseNextAnswer(ann, 'POST', /api\/leagues$/);
    await button(ann, 'Make the link').click();

    await bob.goto(await ann.getByLabel('One link for everyone').inputValue());
    await bob.getByLabel('Your name', { exact: true }).fill('Bob');
    await button(bob, 'Join the league').press('Enter');
    await bob.locator('.league-columns :focus').waitFor();
    await see(ann, '2 of 8 clubs in');
    await button(ann, 'Start the league').click();
    const token = await ann.evaluate(() => JSON.parse(localStorage['dugout.token']));
    expect(await new Leagues(new Dugout(site.url, token)).mine()).toHaveLength(1);

    await bob.getByRole('link', { name: 'Pick the team' }).click();
    await openTab(bob, 'Style');
    await bob.getByRole('group', { name: 'Cover' }).getByRole('radio', { checked: false }).first().check();
    await see(bob, 'Saved for this match');
    await bob.getByRole('link', { name: 'Done' }).click();
    await see(bob, 'Your team is picked');
    await bob.getByRole('textbox', { name: 'Message' }).fill('<b>See you there</b>');
    await button(bob, 'Send').click();
    await see(ann.getByRole('log'), '<b>See you there</b>');

    await button(bob, 'I’m ready').click();
    await see(bob, 'Waiting for Ann');
    await audit(bob);
    await button(ann, 'Play now').click();
    await button(ann, 'Kick off').click();
    await Promise.all([ann, bob].map((page) => page.waitForURL('**/match/*')));
    await button(ann, 'Table').click();
    await see(ann.getByRole('complementary', { name: 'Scores and table' }).getByRole('table'), 'Bob');
    await bob.getByRole('navigation', { name: 'League' }).getByRole('link').first().click();
    await bob.getByRole('link', { name: 'Go to your match' }).waitFor();
  });

  test('a career is two clicks from the home page, and its first season goes into the history', async () => {
    const page = await site.visitor({ ...PHONE, locale: 'es' });
    await page.route('**/api/leagues', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), size: 4, divisions: 1, legs: 1, cup: false } }),
    );
    await page.goto('/');
    await button(page, 'Modo carrera').click();
    await button(page, 'Empezar la temporada').click();
    for (const matchday of [1, 2, 3]) {
      await see(page, `Tu próximo partido · Jornada ${matchday}`);
      if (matchday > 1) await page.locator('[aria-live] .next-last').waitFor();
      await button(page, 'Simular').and(page.locator(':not([aria-disabled])')).press('Enter');
    }
    await see(page, 'Campeón de la temporada 1');
    await page.getByRole('link', { name: 'Historia' }).press('Enter');
    await see(page, 'Tabla histórica');
    await hasFocus(page.getByRole('link', { name: 'Historia' }));
    await audit(page);
    await page.getByRole('link', { name: 'Mi club' }).click();
    await page.locator('.leading-players a').first().click();
    await see(page, 'Potencial');
    await audit(page);
  });

  test('two managers agree a time, and each sees it in their own zone', async () => {
    const people = await Promise.all(['Ann', 'Bob', 'Cat', 'Dan'].map((name) => person(site.url, name)));
    const [organiser, ...others] = people.map((each) => new Leagues(each));
    const schedule = { type: 'deadline', everyMs: 7 * DAY_MS } as const;
    const { id, invite } = await organiser.create({ name: 'League', size: 4, schedule });
    for (const other of others) await other.join(id, { invite });
    await organiser.start(id);
    const { fixtures, clubs } = await organiser.view(id);
    const managerOf = (club: string | null) => people[clubs.findIndex(({ id }) => id === club)];
    const at = Date.parse(`${new Date(Date.now() + 2 * DAY_MS).toISOString().slice(0, 10)}T12:00Z`);
    const page = await site.visitor(
      { ...PHONE, locale: 'en-GB', timezoneId: 'Asia/Kolkata' },
      managerOf(fixtures[0].away).token,
    );
    await page.goto(`/league/${id}`);
    await button(page, 'Play without me').waitFor();
    await managerOf(fixtures[0].home).call('POST /api/leagues/:id/time', { id, body: { round: 0, at } });
    await see(page, /proposes .*17:30/);
    await button(page, 'Accept').click();
    await eventually(async () => (await organiser.view(id)).fixtures[0].at).toBe(at);

    // A sheet hides the rest of the page from a screen reader, so news is told within it.
    await button(page, 'Invite').click();
    await others.find((_, at) => people[at + 1] !== managerOf(fixtures[0].away))?.leave(id);
    await see(page.getByRole('dialog').locator('.toasts'), /left/);
  });
});
