import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../../../testing/eventually.ts';
import { guest } from '../../../testing/players.ts';
import { startTestServer } from '../../../testing/servers.ts';

const [text, number] = [expect.any(String), expect.any(Number)];

test('a script plays a round with plain requests and the fewest fields', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const [ann, bob] = [await guest(server.url), await guest(server.url)];
  async function send(method: string, path: string, who?, body?: object) {
    const response = await fetch(`${server.url}/api/leagues${path}`, {
      method,
      headers: {
        ...(who && { authorization: `Bearer ${who.token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    expect(response.ok).toBe(true);
    return response.json();
  }

  const { id, invite } = await send('POST', '', ann, {
    name: 'League',
    size: 4,
    schedule: { type: 'ready' },
    paceMs: 10,
  });
  const { club } = await send('POST', `/${id}/join`, bob, { invite });
  await send('POST', `/${id}/start`, ann);
  const read = (path = '') => send('GET', `/${id}${path}`);
  const first = await read();
  expect(first).toMatchObject({ season: 1, round: 0, tables: [Array(4).fill({ club: text, played: 0, points: 0 })] });
  expect(first.clubs).toMatchObject([{ manager: { id: text } }, { id: club }, { manager: null }, { manager: null }]);
  expect(first.fixtures).toMatchObject(Array(12).fill({ round: number, home: text, away: text, at: null }));
  const { players, resources } = await read(`/clubs/${club}`);
  expect([players[0], resources]).toMatchObject([{ id: text, name: text, age: number }, { cash: number }]);
  const { id: player, price } = (await read('/market')).players.find((each) => each.club === null);
  await send('POST', `/${id}/bids`, bob, { player, fee: price });

  for (const who of [ann, ann, bob]) await send('POST', `/${id}/ready`, who, { round: 0 });
  await eventually('the round to end', async () => (await read()).round === 1);
  await send('POST', `/${id}/ready`, ann, { round: 0 });
  const { ready, fixtures } = await read();
  expect([ready, fixtures[0]]).toMatchObject([[], { at: number, matchId: text, result: { score: [number, number] } }]);
  expect((await read('/history')).seasons).toEqual([]);
});
