import { expect, test } from 'vitest';
import { person } from '../../server/competitions/testing/entrants.ts';
import { Leagues } from '../connection/leagues.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, eventually, hasFocus, loseNextAnswer, openTab, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite, uneventful } from '../testing/site.ts';

describeInChromium("a league's market", () => {
  const site = setUpSite({ tune: uneventful });

  test('a gift needs a third manager to approve it, and a bid is refused, sealed and then opened', async () => {
    site.allowError(/ERR_FAILED|status of 409/);
    const people = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => person(site.url, name)));
    const [organiser, ...others] = people.map((each) => new Leagues(each));
    const schedule = { type: 'ready' } as const;
    const { id, invite } = await organiser.create({ name: 'League', size: 4, paceMs: 10, wageCap: 'loose', schedule });
    for (const other of others) await other.join(id, { invite });
    await organiser.start(id);
    const [ann, bob] = await Promise.all([LAPTOP, PHONE].map((device, at) => site.visitor(device, people[at].token)));
    const [annsClub, bobsClub] = await Promise.all(
      people.map((each) => each.call('GET /api/leagues/:id/club', { id })),
    );
    const [gift] = annsClub.players.toSorted((a, b) => b.value - a.value);

    await Promise.all([ann.goto(`/league/${id}/market/offers`), bob.goto(`/league/${id}`)]);
    await bob.locator('.standings').waitFor();
    expect(await bob.locator('[data-zone]').count()).toBe(0);
    await eventually(() => ann.title()).toBe('Offers · Market · League · Dugout');
    await ann.getByRole('link', { name: 'Skip to the content' }).press('Enter');
    await hasFocus(ann.getByRole('main'));
    await button(ann, 'Offer a trade').click();
    await ann.getByRole('combobox', { name: /^With/ }).selectOption(bobsClub.id);
    await ann.getByLabel('You give').selectOption(gift.id);
    await see(ann, 'That is fair');
    await ann.getByLabel('Cash', { exact: true }).fill('0');
    await see(ann, 'most of the other managers must approve it');
    await loseNextAnswer(ann, 'POST', /market\/deals/);
    await button(ann, 'Send the offer').click();
    await button(bob, /Ann offers you a trade/).click();
    await button(bob, 'Accept').click();
    await button(bob, 'Make the trade').click();
    await see(ann.locator('.market-notices'), 'Bob accepted your offer');
    await see(ann, 'Approvals: 0 of 1 needed');
    const { trades, players } = await people[2].call('GET /api/leagues/:id/market', { id });
    const vote = { type: 'vote', trade: trades[0].id, approve: true } as const;
    expect(trades).toHaveLength(1);
    await people[2].call('POST /api/leagues/:id/market/deals', { id, body: vote });
    await see(bob, 'Agreed.');

    const [{ name, price }] = players;
    await bob.getByRole('tab', { selected: true }).press('ArrowLeft');
    await bob.getByRole('searchbox').waitFor();
    await hasFocus(bob.getByRole('tab', { name: 'Players' }));
    await bob.getByRole('searchbox').fill(name);
    await see(bob.getByRole('status'), /^\d+ players? found$/);
    await button(bob, `Shortlist ${name}`).press('Enter');
    await eventually(async () => (await people[1].call('GET /api/leagues/:id/market', { id })).shortlist).toHaveLength(
      1,
    );
    await button(bob, `Bid ${name}`).click();
    await bob.getByLabel(/^Your bid/).fill('999999999');
    await button(bob, 'Place the bid').click();
    await bob.getByRole('dialog').getByRole('alert').waitFor();
    await audit(bob);
    await bob.getByLabel(/^Your bid/).fill(String(price));
    await button(bob, 'Place the bid').press('Enter');
    await button(bob, `Change ${name}`).waitFor();

    await ann.close();
    await bob.goto('about:blank');
    for (const each of [organiser, ...others]) await each.ready(id, { round: 0 });
    await expect.poll(async () => (await organiser.view(id)).round, { timeout: 60_000 }).toBe(1);
    await bob.goto(`/league/${id}`);
    await button(bob, /The bids are open/).click();
    await see(bob.locator('.auction').first(), name);
    await openTab(bob, 'Contracts');
    await see(bob, gift.name);
  });
});
