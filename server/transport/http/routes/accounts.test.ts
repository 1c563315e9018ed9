import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ClubOffice } from '../../../../client/connection/club.ts';
import { Cups } from '../../../../client/connection/cups.ts';
import { Dugout } from '../../../../client/connection/index.ts';
import { deleteAccount } from '../../../accounts/deletion.ts';
import { unpack } from '../../../platform/store/packing.ts';
import { eventually } from '../../../testing/eventually.ts';
import { holdEverything } from '../../../testing/holdings.ts';
import { challenge, command, finished, guest } from '../../../testing/players.ts';
import { runCli, startTestServer, type TestServer } from '../../../testing/servers.ts';

const PATIENCE = { timeout: 60_000 };
const PASSWORD = 'four four two';
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ DUGOUT_RATE_LIMITS: 'on' });
}, PATIENCE.timeout);
afterAll(() => server.close());

function device(dugout = new Dugout(server.url)) {
  return { dugout, office: new ClubOffice(dugout) };
}

async function claimed(username: string) {
  const owner = device(await guest(server.url));
  await owner.office.claim(username, PASSWORD);
  return owner;
}

async function signedIn(username: string, password = PASSWORD) {
  const other = device();
  await other.office.signIn(username, password);
  return other;
}

const CUP = { name: 'Pub Cup', format: 'knockout', size: 4 } as const;

async function holdings(dugout: Dugout) {
  const [match, cup] = await Promise.all([dugout.createMatch({ opponent: 'ai' }), new Cups(dugout).create(CUP)]);
  const held = await holdEverything(dugout, match.id, cup.id);
  onTestFinished(held.close);
  return held;
}

/** The cookie that an answer sets, and the answer's body. */
async function withCookie(path: string, headers: Record<string, string>, body?: object) {
  const method = path === '/api/me' ? 'GET' : 'POST';
  const all = { 'content-type': 'application/json', ...headers };
  const response = await fetch(server.url + path, { method, headers: all, body: JSON.stringify(body) });
  const set = response.headers.get('set-cookie') ?? '';
  return { status: response.status, set, cookie: set.split(';')[0], body: await response.json() };
}

const expectSignedOut = (dugout: Dugout) => expect(dugout.me()).rejects.toMatchObject({ status: 401 });

describe('claiming and signing in', PATIENCE, () => {
  test('a claimed club is the same on another device, however a phone types the username', async () => {
    const first = device(await guest(server.url));
    const { estate, players } = await first.office.deal({ type: 'build', building: 'fan-zone', level: 1 });
    expect(await first.office.claim('Zoë', PASSWORD)).toEqual({ username: 'zoë' });
    const second = await signedIn('ZOE\u0308 ');
    expect(await second.dugout.me()).toEqual(await first.dugout.me());
    expect(await second.office.details()).toMatchObject({ estate, players });
  });

  test('of two who claim one username at once, one gets it', async () => {
    const answers = await Promise.allSettled([claimed('rival'), claimed('Rival')]);
    expect(answers.flatMap((answer) => (answer.status === 'rejected' ? [answer.reason.code] : []))).toEqual([
      'username-taken',
    ]);
  });

  test('a claim cannot be made again, or with a poor username or password', async () => {
    const { office } = await claimed('once');
    await expect(office.claim('twice', 'another password')).rejects.toMatchObject({ code: 'already-claimed' });
    await expect(office.claim('two words', PASSWORD)).rejects.toThrow('A username starts with a letter');
    await expect(office.claim('fine', 'short')).rejects.toThrow('A password has from 8');
  });

  test('wrong passwords are refused, and after ten so is guessing', async () => {
    await claimed('guessed');
    await expect(signedIn('nobody')).rejects.toMatchObject({ code: 'bad-login' });
    for (let guess = 0; guess < 10; guess++) {
      await expect(signedIn('guessed', `guess ${guess}`)).rejects.toMatchObject({ code: 'bad-login' });
    }
    await expect(signedIn('Guessed', 'one more')).rejects.toMatchObject({ status: 429 });
  });

  test('signing out ends one token, and a guest cannot lose their club that way', async () => {
    const first = await claimed('leaver');
    const second = await signedIn('leaver');
    const { token } = second.dugout;
    const [kept, lost] = [await holdings(first.dugout), await holdings(new Dugout(server.url, token))];
    await second.office.signOut();
    await lost.expectLost();
    expect(kept.isHeld()).toBe(true);
    await expectSignedOut(new Dugout(server.url, token));
    expect(await first.office.account()).toEqual({ username: 'leaver' });
    await expect(device(await guest(server.url)).office.signOut()).rejects.toMatchObject({ code: 'not-claimed' });
  });

  test('a new password needs the old one, and shuts out other devices and links', async () => {
    const first = await claimed('changer');
    const second = await signedIn('changer');
    const { code } = await second.dugout.createCarryLink();
    await expect(first.office.changePassword('wrong', 'new password')).rejects.toMatchObject({ code: 'bad-password' });
    const [kept, lost] = [await holdings(first.dugout), await holdings(second.dugout)];
    await first.office.changePassword(PASSWORD, 'new password');
    await lost.expectLost();
    expect(kept.isHeld()).toBe(true);
    await expectSignedOut(second.dugout);
    await expect(device().dugout.redeemCarryLink(code)).rejects.toMatchObject({ status: 403 });
    await expect(signedIn('changer')).rejects.toMatchObject({ code: 'bad-login' });
    expect(await (await signedIn('changer', 'new password')).dugout.me()).toEqual(await first.dugout.me());
  });

  test('the host resets a password from the command line while the server runs', async () => {
    const { dugout } = await claimed('forgetful');
    const { dataDir, cluster } = server.app.settings;
    const reset = (name: string) =>
      (cluster
        ? runCli(['reset-password', name], { DATABASE_URL: cluster.databaseUrl })
        : runCli(['reset-password', name, '--data-dir', dataDir])
      ).exited;
    const held = await holdings(dugout);
    const { stdout } = await reset('Forgetful');
    await held.expectLost();
    await expectSignedOut(dugout);
    const back = await signedIn('forgetful', stdout.match(/ is (\S+)/)?.[1]);
    expect(await back.office.account()).toEqual({ username: 'forgetful' });
    expect(await reset('stranger')).toMatchObject({ code: 1, stderr: expect.stringContaining('"stranger"') });
  });

  test('a cookie gives a browser its token back, opens nothing itself, and goes with the token', async () => {
    const { set, cookie, body: credentials } = await withCookie('/api/guests', {}, { name: 'Ann' });
    expect(set).toMatch(/Max-Age=\d{8}; Path=\/api\/account\/resume; .*HttpOnly; SameSite=Strict$/);
    const bearer = { authorization: `Bearer ${credentials.token}` };
    expect((await withCookie('/api/me', bearer)).cookie).toBe(cookie);
    expect((await withCookie('/api/account/resume', { cookie })).body).toEqual({ credentials });
    expect((await withCookie('/api/account/resume', {})).body).toEqual({ credentials: null });
    expect((await withCookie('/api/account/resume', { cookie, origin: 'http://127.0.0.1:1' })).status).toBe(403);
    expect((await withCookie('/api/me', { cookie })).status).toBe(401);
    expect((await withCookie('/api/account/delete', bearer, {})).set).toContain('1970');
    expect((await withCookie('/api/account/resume', { cookie })).body).toEqual({ credentials: null });
  });
});

describe("one's own data", PATIENCE, () => {
  test('an export has the club, its cups and its matches, and no secret', async () => {
    const { dugout, office } = await claimed('archivist');
    const { id, invite = '' } = await dugout.createMatch({ opponent: 'human' });
    const { players, estate, identity } = await office.details();
    await dugout.request('POST', '/api/cups', { name: 'Pub Cup', format: 'knockout', size: 4 });
    const exported = await office.exportAccount();
    expect(exported).toMatchObject({
      version: 1,
      manager: { name: 'Ann', username: 'archivist' },
      club: { ...identity, players, estate },
      cups: [{ name: 'Pub Cup' }],
      matches: [{ id }],
    });
    expect(JSON.stringify(exported)).not.toMatch(new RegExp(`password|${dugout.token}|${invite}`));
  });

  test("deletion leaves nothing of a manager but an unnamed side in others' matches", async () => {
    const { id: shared, home, away, kickOff } = await challenge(server.url);
    const { office } = device(home);
    const { id: managerId } = await home.me();
    await office.claim('departed', PASSWORD);
    const { id: solo } = await home.createMatch({ opponent: 'ai', paceMs: 10 });
    const { id: lobby } = await home.createMatch({ opponent: 'human' });
    await Promise.all([kickOff(), command(home, solo, { type: 'ready' })]);
    await Promise.all([finished(home, shared), finished(home, solo)]);
    const { token } = home;
    const cup = await new Cups(home).create(CUP);
    await new Cups(away).join(cup.id, { invite: cup.invite });
    const talk = home.follow(shared);
    await talk.until(() => true);
    await talk.say('Well played');
    talk.close();
    const held = await holdings(new Dugout(server.url, token));

    await expect(office.deleteAccount()).rejects.toMatchObject({ code: 'bad-password' });
    await office.deleteAccount(PASSWORD);
    await expectSignedOut(new Dugout(server.url, token));
    await held.expectLost();
    const { host, entrants } = await new Cups(away).view(cup.id);
    expect([host.name, entrants.flatMap(({ manager }) => manager?.name ?? [])]).toEqual(['Bob', ['Bob']]);
    const listener = away.follow(shared);
    expect((await listener.until(() => true)).chat).toEqual([]);
    listener.close();
    for (const id of [solo, lobby]) await expect(away.card(id)).rejects.toMatchObject({ status: 404 });
    for (const card of [await away.card(shared), (await away.myMatches()).matches[0]]) {
      expect(card.managers[0]).toEqual({ id: managerId, name: 'A former manager', former: true });
    }
    const { db } = server.app;
    await eventually(
      'the job is done',
      async () => !(await db.selectFrom('jobs').select('id').where('subject', '=', managerId).executeTakeFirst()),
    );
    const naming: string[] = [];
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db
        .selectFrom(name as 'user')
        .selectAll()
        .execute();
      const isPacked = (value) => value instanceof ArrayBuffer || value instanceof Uint8Array;
      const values = rows.flatMap(Object.values).map((value) => (isPacked(value) ? unpack(value) : value));
      if (JSON.stringify(values).includes(managerId)) naming.push(name);
    }
    expect(naming).toEqual(['cups', 'matches']);
    await claimed('departed');
  });

  test('an account with a match under way is not deleted', async () => {
    const { dugout, office } = device(await guest(server.url));
    const { id } = await dugout.createMatch({ opponent: 'ai' });
    await command(dugout, id, { type: 'ready' });
    await expect(office.deleteAccount()).rejects.toMatchObject({ code: 'playing' });
    expect((await dugout.card(id)).status).toBe('live');
  });

  test('deleted in the database alone, a manager loses their seats and lobbies, and their match once it is over', async () => {
    const dugout = await guest(server.url);
    const held = await holdings(dugout);
    const { id } = await dugout.createMatch({ opponent: 'ai' });
    await command(dugout, id, { type: 'ready' });
    const { db } = server.app;
    const { id: managerId } = await dugout.me();
    const stored = () => db.selectFrom('matches').select('id').where('home_id', '=', managerId).execute();
    expect([await deleteAccount(db, managerId, Date.now()), await deleteAccount(db, managerId, 0)]).toEqual([
      true,
      false,
    ]);
    await held.expectLost();
    await eventually('the lobby goes', async () => (await stored()).length === 1);
    const spectator = new Dugout(server.url);
    expect(await spectator.card(id)).toMatchObject({ status: 'live', managers: [{ former: true }, null] });
    await (await server.app.matches.open(id)).command('home', { id: 'end', type: 'concede' });
    await finished(spectator, id);
    await db.updateTable('jobs').set({ due_at: 0 }).where('subject', '=', managerId).execute();
    await eventually('the match goes', async () => (await stored()).length === 0);
  });
});
