import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../shared/durations.ts';
import { marketOf } from '../../../shared/league/views.ts';
import { REMINDER_MS } from '../../notifications/notification.ts';
import { subscribedLeague } from '../../notifications/testing/subscribed-league.ts';
import { readWorld } from './read-league.ts';
import { MATCH_MS } from './testing/served-league.ts';

/** Every club has a person, so the first fixture is between two of them. */
async function leagueOfFour(schedule) {
  const served = await subscribedLeague({ schedule }, 4);
  const { fixtures, clubs } = await served.view();
  const [home, away] = [fixtures[0].home, fixtures[0].away].map((club) => {
    const index = served.clubs.indexOf(club);
    const { name } = clubs.find(({ id }) => id === club);
    return { club, name, id: served.managers[index], device: served.devices[index] };
  });
  const heard = async (durationMs?: number) => {
    await served.deliver(durationMs);
    return [home, away].map(({ device }) => device.take().map(({ title }) => title));
  };
  return { served, home, away, heard, at: fixtures[0].at };
}

test('a match night’s reminder follows a postponement, reaches a late subscriber in their zone, and comes once', async () => {
  const nights = { type: 'nights', days: ['thu'], time: '20:00', zone: 'UTC', rounds: 2 };
  const { served, home, away, heard, at } = await leagueOfFour(nights);
  const to = at + 60 * MINUTE_MS;
  await served.actions.command(served.id, served.managers[0], { type: 'postpone', round: 0, to });
  const abroad = await served.subscribe(home.id, { language: 'pt', timeZone: 'America/Sao_Paulo' });
  await served.runTo(to - REMINDER_MS - 2000);
  expect(await heard()).toEqual([[], []]);
  expect(await heard(3000)).toEqual([['Kick-off at 21:00'], ['Kick-off at 21:00']]);
  expect(abroad.requests[0].headers.urgency).toBe('high');
  expect(abroad.take()).toMatchObject([
    { title: 'Pontapé inicial: 18:00', body: `${home.name} x ${away.name}, em League.`, path: `/league/${served.id}` },
  ]);

  await served.runTo(to);
  await served.deliver(MATCH_MS + 2000);
  const [{ matchId }] = (await served.view()).fixtures;
  expect(home.device.take()).toEqual([
    {
      kind: 'result',
      title: `Full time: ${home.name} v ${away.name}`,
      body: 'Watch the highlights before you see the score.',
      language: 'en',
      path: `/highlights/${matchId}`,
      tag: `result ${matchId}`,
    },
  ]);
});

test('under a deadline the opponent hears of a proposed time, of readiness once, and alone of the deadline', async () => {
  const { served, home, away, heard, at } = await leagueOfFour({ type: 'deadline', everyMs: 3 * DAY_MS });
  const propose = (time: number | null) => served.actions.proposeTime(served.id, home.id, { round: 0, at: time });
  await propose(at - 2 * DAY_MS);
  await propose(at - DAY_MS);
  expect(await heard()).toEqual([[], [`${home.name} suggests a time`]]);
  await propose(null);
  for (const ready of [true, false]) await served.ready(home.id, { ready });
  expect(await heard()).toEqual([[], []]);
  await served.ready(home.id);
  expect(await heard()).toEqual([[], [`${home.name} is ready`]]);
  for (const ready of [false, true]) await served.ready(home.id, { ready });
  expect(await heard()).toEqual([[], []]);
  await served.runTo(at - REMINDER_MS);
  expect(await heard()).toEqual([[], [expect.stringMatching(/^Kick-off at/)]]);
  expect(away.device.requests).toEqual([]);
});

test('an offer, the last wait, the kick-off and the opened bids each reach those whom they concern', async () => {
  const { served, home, away, heard } = await leagueOfFour({ type: 'ready' });
  const { id, app, managers } = served;
  const world = await readWorld(served.db, id);
  const spareOf = ({ club }) => world.clubs.find((each) => each.id === club).players.at(-1).id;
  const offer = { type: 'offer', to: away.club, give: [spareOf(home)], take: [spareOf(away)], cash: 0 };
  await app.clubActions.marketDeal(id, home.id, offer);
  expect(await heard()).toEqual([[], [`An offer from ${home.name}`]]);

  const [cheapest] = marketOf(world, home.club, app.leagueTuning).toSorted((a, b) => a.price - b.price);
  await app.clubActions.bid(id, home.id, { player: cheapest.id, fee: cheapest.price });
  await served.ready(away.id);
  expect(await heard()).toEqual([[`${away.name} is ready`], []]);
  await served.ready(home.id);
  const [third, last] = managers.filter((each) => each !== home.id && each !== away.id);
  await served.ready(third);
  await served.deliver();
  expect(served.devices[managers.indexOf(last)].take()).toMatchObject([{ kind: 'ready' }]);

  await served.actions.command(id, managers[0], { type: 'configure', paceMs: 50 });
  await served.ready(last);
  expect(await heard()).toEqual([['Your match is starting'], ['Your match is starting']]);
  const fullTime = `Full time: ${home.name} v ${away.name}`;
  expect((await heard(5 * MATCH_MS)).map((titles) => titles.sort())).toEqual([
    ['Bids opened in League', fullTime],
    [fullTime],
  ]);
  expect(served.errors).toEqual([]);
});
