import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Dugout } from '../../../../client/connection/index.ts';
import { PASSCODE_HEADER } from '../../../../shared/protocol/limits.ts';
import { callChecked, leagueOfTwo } from '../../../competitions/leagues/testing/league-of-two.ts';
import { lobby } from '../../../competitions/testing/entrants.ts';
import { eventually } from '../../../testing/eventually.ts';
import { challenge, finished } from '../../../testing/players.ts';
import { scratchFolder, startTestServer, type TestServer } from '../../../testing/servers.ts';

const page = scratchFolder();
writeFileSync(join(page.path, 'index.html'), '<html lang="en"><head><!--preview--></head>');
afterAll(() => page.remove());

async function tagOf(link: string, name = 'image') {
  const html = await (await fetch(link)).text();
  return html.match(new RegExp(`"og:${name}" content="([^"]*)"`))?.[1].replaceAll('&amp;', '&');
}

async function pngAt(address: string) {
  const response = await fetch(address);
  const png = Buffer.from(await response.arrayBuffer());
  expect([response.headers.get('content-type'), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'image/png',
    1200,
    630,
  ]);
  return { png, tag: response.headers.get('etag') };
}

function serve(environment = {}) {
  const served = {} as TestServer;
  beforeAll(
    async () => void Object.assign(served, await startTestServer({ DUGOUT_CLIENT_DIR: page.path, ...environment })),
  );
  afterAll(() => served.close());
  return served;
}

describe('on an open server', () => {
  const server = serve();

  test('a live match is pictured as it was before kick-off', async () => {
    const { id, home, kickOff } = await challenge(server.url, { paceMs: 60_000 });
    const before = await tagOf(`${server.url}/match/${id}`);
    await pngAt(before);
    await kickOff();
    await eventually('the kick-off', async () => (await home.card(id)).status === 'live');
    expect(await tagOf(`${server.url}/match/${id}`)).toBe(before);
  });

  test('a result has a new address and a tag, in the sharer’s language, and loses a deleted name', async () => {
    const { id, home, away, kickOff } = await challenge(server.url);
    const link = `${server.url}/match/${id}`;
    const fixture = await tagOf(link);
    await kickOff();
    await finished(home, id);
    const result = await tagOf(link);
    expect(result).not.toBe(fixture);
    const { png, tag } = await pngAt(result);
    expect((await fetch(result, { headers: { 'if-none-match': tag } })).status).toBe(304);

    const spanish = await callChecked(home, 'GET /api/matches/:id/share', { id, query: { lang: 'es' } });
    expect(await tagOf(spanish.url)).toBe(server.url + spanish.picture);
    expect(await tagOf(spanish.url, 'description')).toMatch(/Ann.*Bob.*xG \d+,\d\d/);
    expect((await pngAt(server.url + spanish.picture)).png.equals(png)).toBe(false);

    await away.call('POST /api/account/delete', { body: {} });
    await eventually('the name to go', async () => !(await tagOf(link, 'description')).includes('Bob'));
    expect((await fetch(result, { headers: { 'if-none-match': tag } })).status).toBe(200);
    expect((await pngAt(result)).png.equals(png)).toBe(false);
  });

  test('a cup and a league have pictures of their own, and a round that is not over has none', async () => {
    const [cup, league] = [await lobby(server.url, { size: 2 }), await leagueOfTwo(server.url)];
    const previews = () =>
      Promise.all([`cup/${cup.id}`, `league/${league.id}`].map((path) => tagOf(`${server.url}/${path}`)));
    const before = await previews();
    expect((await fetch(`${server.url}/api/leagues/${league.id}/picture.png?round=0`)).status).toBe(404);
    await Promise.all([cup.ann.cups.start(cup.id), league.ready(0)]);
    await Promise.all([cup.finished(), eventually('the round', async () => (await league.view()).round === 1)]);
    const addresses = [...before, ...(await previews())];
    expect(new Set(addresses).size).toBe(4);
    for (const address of addresses.slice(2)) await pngAt(address);
    expect(await tagOf(`${server.url}/cup/${cup.id}`, 'title')).toContain('won Friday Cup');
    expect(await tagOf(`${server.url}/league/${league.id}?round=x`, 'title')).toBe(
      'Thursdays · Season 1 · After matchday 1',
    );
  });
});

describe('on a private server', () => {
  const server = serve({ DUGOUT_PASSCODE: 'offside' });

  test('nothing is shown without the passcode, even once it is painted, and no shared cache may keep it', async () => {
    const ann = new Dugout(server.url, null, 'offside');
    await ann.signUp('Annabel');
    const { id } = await ann.createMatch({ opponent: 'human' });
    const { url, picture } = await ann.call('GET /api/matches/:id/share', { id, query: {} });
    const { status, headers } = await fetch(server.url + picture, { headers: { [PASSCODE_HEADER]: 'offside' } });
    expect([status, headers.get('cache-control')]).toEqual([200, 'private, no-cache']);
    for (const address of [url, server.url + picture, `${server.url}/api/matches/${id}/share`]) {
      const refused = await fetch(address, { headers: { 'if-none-match': headers.get('etag') } });
      expect([refused.status, await refused.text()]).toEqual([403, expect.not.stringMatching(/Annabel|og:/)]);
    }
  });
});
