import { expect, test } from 'vitest';
import { lobby, matchOf } from '../../server/competitions/testing/entrants.ts';
import { challenge, command, finished, keepPlaying } from '../../server/testing/players.ts';
import { applyPreset, PRESETS } from '../../shared/tactics/presets.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, eventually, openTab, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

const HOUR_MS = 3_600_000;

describeInChromium('results and plans', () => {
  const site = setUpSite({
    tune: (tuning) => {
      uneventful(tuning);
      // Enough chances that no first half here is goalless.
      tuning.play.chance.odds *= 30;
    },
  });

  /** Half-time waits, because both managers hold a seat. */
  async function toHalfTime(id, managers) {
    const seats = managers.map((manager) => manager.follow(id));
    await Promise.all(seats.map((seat) => seat.until(({ facts }) => facts.sides.every(({ present }) => present))));
    for (const manager of managers) await command(manager, id, { type: 'ready' });
    await seats[0].until(({ facts }) => facts.wait?.kind === 'break');
    return { seats, report: await managers[0].report(id) };
  }

  async function playOut(id, managers, seats) {
    seats.forEach(keepPlaying);
    for (const manager of managers) await command(manager, id, { type: 'ready' });
    const report = await finished(managers[0], id);
    for (const seat of seats) seat.close();
    return report;
  }

  test('a conceded first leg is marked and names no scorer, and the second shows the aggregate everywhere', async () => {
    const { id, people, until } = await lobby(site.url, { size: 2, legs: 2, readyMs: HOUR_MS }, ['Bob']);
    const [ann] = people;
    await ann.cups.start(id);
    const first = matchOf(await until((cup) => matchOf(cup, 'e1').id), 'e1');
    const half = await toHalfTime(first.id, people);
    const leader = half.report.score[first.side] > half.report.score[1 - first.side] ? ann : people[1];
    await command(leader, first.id, { type: 'concede' });
    const { awarded } = await finished(ann, first.id);
    for (const seat of half.seats) seat.close();
    const second = matchOf(await until((cup) => cup.round === 1 && matchOf(cup, 'e1').id), 'e1');

    const page = await site.visitor(PHONE, ann.token);
    await page.goto(`/match/${first.id}`);
    await see(page, /concede in minute \d+.*are awarded the match, 3–0/);
    await openTab(page, 'Tactics');
    await see(page, 'When the cup is over, you and your opponent will see');
    expect(await page.locator('.match-clock').textContent()).toBe('Conceded');
    expect(await page.locator('.scorers').count()).toBe(0);
    expect(await page.getByRole('table', { name: 'At kick-off' }).getByRole('columnheader').count()).toBe(1);

    await page.goto(`/cup/${id}`);
    await openTab(page, 'Bracket');
    await see(page, 'First leg: Conceded');

    const firstLeg = awarded.score.toReversed();
    await page.goto(`/match/${second.id}`);
    await see(page, `Agg ${firstLeg.join('–')}`);
    await see(page, 'Plans are secret until the cup is over.');
    await page.getByText('Chance to win the tie').waitFor({ state: 'attached' });
    expect(await page.locator('.strip').evaluate((strip) => getComputedStyle(strip).display)).not.toBe('block');
    await page.goto('/matches');
    const { score } = await playOut(second.id, people, (await toHalfTime(second.id, people)).seats);
    const aggregate = score.map((goals, side) => goals + firstLeg[side]).join('–');
    await page.reload();
    await see(page, new RegExp(`${aggregate} on aggregate.*You (won|lost) the tie`));
    await see(page, / conceded$/);
    await audit(page);
    await page.goto(`/match/${second.id}`);
    await see(page, `Agg ${aggregate}`);
    await see(page, /^You (win|lose) the (tie|leg, but)/);
    await openTab(page, 'Tactics');
    await see(page, 'You and your opponent see each other’s plans.');
    await page.goto(`/replay/${second.id}?at=99999`);
    await see(page, `Agg ${aggregate}`);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain(`${aggregate} on aggregate`);
    expect(await (await fetch(`${site.url}/match/${second.id}`)).text()).toContain(`${aggregate} on aggregate`);
    expect((await ann.cups.view(id)).fixtures[0].result.ending).toBe('conceded');
  });

  test('the report sets both plans side by side, and tells each change as what it was, in each language', async () => {
    const { id, home, away } = await challenge(site.url);
    const { desk, squad } = await home.bench(id);
    const start = applyPreset(PRESETS[0], desk.plan, squad);
    await command(home, id, {
      type: 'instruct',
      ...start,
      orders: [{ when: { fromMinute: 70 }, make: { cover: 'left' } }],
    });
    await command(away, id, { type: 'instruct', levers: { tempo: 1, width: 1 } });
    const { seats } = await toHalfTime(id, [home, away]);
    const withBall = { ...start.withBall, roles: start.withBall.roles.with(9, 'poacher') };
    await command(home, id, { type: 'instruct', withBall, levers: { ...start.levers, tempo: 2 } });
    const theirs = await away.bench(id);
    await command(away, id, { type: 'instruct', ...applyPreset(PRESETS[2], theirs.desk.plan, theirs.squad) });
    await playOut(id, [home, away], seats);

    const bob = await site.visitor(LAPTOP, away.token);
    await bob.goto(`/match/${id}`);
    await openTab(bob, 'Tactics');
    await see(bob, /^New role for .* with the ball: Poacher · Tempo: Frantic$/);
    await see(bob, /^Game plan: Low block and counter$/);
    await bob.getByRole('row', { name: /^Game plan High press/ }).waitFor();
    await audit(bob);

    const ann = await site.visitor({ ...PHONE, locale: 'es' }, home.token);
    await ann.goto(`/match/${id}`);
    await openTab(ann, 'Táctica');
    await see(ann, /^Nuevo rol de /);
    await ann.getByText('Roles y lanzadores').click();
    await audit(ann);

    const fan = await site.visitor({ ...PHONE, locale: 'pt-BR' });
    await fan.goto(`/match/${id}`);
    await openTab(fan, 'Tática');
    await see(fan, 'Espectadores veem substituições e formações');
    expect(await fan.getByText(/Estilo|Nova função/).count()).toBe(0);
    await fan.goto(`/replay/${id}?at=3000`);
    await openTab(fan, 'Números');
    await see(fan, 'Posse de bola');
    await audit(fan);
  });

  test('an abandoned match ends, and says why', async () => {
    const { id, home, kickOff } = await challenge(site.url);
    await kickOff();
    const report = await finished(home, id);
    const page = await site.visitor(PHONE);
    const events = report.events.filter(({ tick }) => tick < 30);
    await page.route(`**/api/matches/${id}`, (route) => route.fulfill({ json: { ...report, events, moment: 1799 } }));
    await page.goto(`/replay/${id}?at=1799`);
    await eventually(() => page.title()).toContain('Abandoned');
  });

  test('what a live match does not show at first is fetched soon after, and opens offline', async () => {
    site.allowError(/ERR_INTERNET_DISCONNECTED|WebSocket/);
    const { id, home, kickOff } = await challenge(site.url, { paceMs: 60_000 });
    await kickOff();
    const page = await site.visitor(PHONE, home.token);
    const underWay = new Set();
    page.on('request', (request) => underWay.add(request));
    page.on('requestfinished', (request) => underWay.delete(request));
    page.on('requestfailed', (request) => underWay.delete(request));
    // The parts come one at a time. The statistics start their worker once they are here.
    await Promise.all([page.waitForEvent('worker'), page.goto(`/match/${id}`)]);
    await page.getByText('Tap two players').waitFor({ state: 'attached' });
    await eventually(() => underWay.size).toBe(0);
    await page.context().setOffline(true);
    await openTab(page, 'Tactics');
    await see(page, 'Tap two players');
    await openTab(page, 'Stats');
    await see(page, 'Getting through');
    await command(home, id, { type: 'concede' });
  });
});
