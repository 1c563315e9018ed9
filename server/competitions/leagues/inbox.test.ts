import { expect, test } from 'vitest';
import { homeOf } from '../../accounts/home/home.ts';
import { readLeaguePost } from '../../pictures/league-post.ts';
import { MATCH_MS, servedLeague } from './testing/served-league.ts';

async function friends() {
  const league = await servedLeague({ wageCap: 'loose' }, 2);
  const { id, managers, clubs, app } = league;
  const [ann, bob] = managers;
  const squad = (await app.clubPages.ownClub(id, ann)).players.filter(({ positions }) => positions[0] !== 'GK');
  const [spare] = squad.sort((a, b) => a.value - b.value);
  const deal = (who, body) => app.clubActions.marketDeal(id, who, body);
  const inbox = (who) => app.clubPages.inbox(id, who);
  const told = async (who) => (await inbox(who)).notices.map(({ code }) => code);
  const offer = (cash = -spare.value) => deal(ann, { type: 'offer', to: clubs[1], give: [spare.id], take: [], cash });
  async function playRound() {
    for (const each of managers) await league.ready(each);
    await league.clock.run(MATCH_MS);
  }
  return { league, id, app, ann, bob, clubs, spare, deal, inbox, told, offer, playRound };
}

test('the other manager hears, once, whatever becomes of an offer', async () => {
  const { league, id, app, ann, bob, clubs, spare, deal, inbox, told, offer, playRound } = await friends();
  await offer();
  expect([(await inbox(ann)).trades, (await inbox(bob)).trades]).toMatchObject([[], [{ id: 1, from: clubs[0] }]]);
  for (const _ of [1, 2]) await deal(bob, { type: 'cancel', trade: 1 });
  const [declined] = (await inbox(ann)).notices;
  expect(declined).toMatchObject({ code: 'declined', club: clubs[1], players: [spare.name] });

  await offer();
  await deal(ann, { type: 'cancel', trade: 2 });
  await offer();
  await deal(bob, { type: 'accept', trade: 3 });
  const allowances = async () => (await app.clubPages.market(id, ann)).allowances;
  const whenAgreed = await allowances();
  expect(whenAgreed.find(({ club }) => club === clubs[1]).deals).toBe(1);
  await app.clubActions.dismissNotices(id, ann, declined.revision);
  expect([await told(ann), await told(bob)]).toEqual([['accepted'], ['withdrawn']]);
  await playRound();
  expect([await told(ann), await told(bob)]).toEqual([['made'], ['withdrawn', 'made']]);
  expect((await allowances()).map(({ deals }) => deals)).toEqual(whenAgreed.map(({ deals }) => deals));

  const events = (await homeOf(app, ann, '')).news.map(({ event }) => event);
  const { name: club } = (await league.view()).clubs.find((each) => each.id === clubs[1]);
  const outcome = (code) => ({ type: 'market', code, club, players: [spare.name] });
  expect(events).toHaveLength(3);
  expect(events).toEqual(
    expect.arrayContaining([outcome('declined'), outcome('accepted'), { type: 'left', player: spare.name }]),
  );

  const { seq } = (await league.view()).news.find(
    ({ event }) => event.code === 'traded' && event.values.player === spare.id,
  );
  expect(await readLeaguePost(app.db, id, { signing: seq }, 'en')).toMatchObject({
    title: expect.stringContaining('in a trade'),
    picture: { name: spare.name, to: { name: club }, facts: [{ value: 'Trade' }, { label: 'Rating' }] },
  });
});

test('a lopsided offer that nobody could approve is refused with the sum that makes it fair', async () => {
  const { bob, inbox, offer } = await friends();
  const { refusal } = await offer(0).catch((error) => error);
  expect(refusal.reason).toBe('lopsided.loss');
  await expect(offer(1 - refusal.values.cash)).rejects.toMatchObject({ code: 'lopsided' });
  await offer(-refusal.values.cash);
  expect((await inbox(bob)).trades).toHaveLength(1);
});

test('a dropped bid is told to its maker, and neither to the seller nor to whoever gets the club', async () => {
  const { league, id, app, ann, bob, clubs, spare, deal, told } = await friends();
  const { id: player, value } = spare;
  async function listAndBid() {
    await deal(ann, { type: 'list', player, price: value });
    await app.clubActions.bid(id, bob, { player, fee: value });
  }
  await listAndBid();
  await deal(ann, { type: 'unlist', player });
  expect([await told(ann), await told(bob)]).toEqual([[], ['bid-dropped']]);

  await listAndBid();
  await app.clubActions.setShortlisted(id, bob, player, true);
  const next = await league.newManager('Next');
  await league.actions.join(id, next, { invite: (await league.actions.clubLink(id, ann, clubs[1])).invite });
  expect(await told(next)).toEqual([]);
  expect(await app.clubPages.market(id, next)).toMatchObject({ bids: [], shortlist: [] });
});
