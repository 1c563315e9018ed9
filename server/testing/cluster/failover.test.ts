import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { Dugout } from '../../../client/connection/index.ts';
import { lobby, matchOf } from '../../competitions/testing/entrants.ts';
import { eventually } from '../eventually.ts';
import { command, guest, openStream } from '../players.ts';
import { AuditedPage } from './audited-page.ts';
import { Cluster, type Member } from './cluster.ts';
import { describeWith } from './suite.ts';

const METRICS = { DUGOUT_METRICS_TOKEN: 'for-prometheus' };

describeWith(['redis-server', 'postgres'], 'a cluster that loses a part', () => {
  let cluster: Cluster;
  let members: Member[] = [];
  beforeAll(async () => {
    cluster = await Cluster.open();
  });
  beforeEach(async () => {
    members.push(...(await Promise.all(Array.from({ length: 2 - members.length }, () => cluster.add(METRICS)))));
  });
  afterEach(() => {
    members = members.filter(({ child }) => child.exitCode === null && child.signalCode === null);
  });
  afterAll(() => cluster.close());

  async function sidesOf(id: string, table?: 'cups') {
    const address = await eventually('an owner', () => cluster.ownerOf(id, table));
    const owner = members.find(({ url }) => url === address) as Member;
    return { owner, other: members.find((member) => member !== owner) as Member };
  }

  function audited(viewer: Dugout, id: string) {
    const audited = new AuditedPage(viewer, id);
    onTestFinished(() => audited.page.close());
    return audited;
  }

  /** A match under way in one process, whose manager reaches it through the other. */
  async function underWay() {
    const { token } = await guest(members[0].url);
    const maker = new Dugout(members[0].url, token);
    const { id } = await maker.createMatch({ opponent: 'ai', paceMs: 3000 });
    await maker.report(id);
    const { owner, other } = await sidesOf(id);
    const manager = await audited(new Dugout(other.url, token), id).kickOff();
    await manager.seesMorePlay();
    await manager.instruct();
    return { id, token, owner, other, manager };
  }

  async function figure({ url }: Member, name: string) {
    const response = await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer for-prometheus' } });
    return Number((await response.text()).match(new RegExp(`^dugout_${name} (.+)$`, 'm'))?.[1]);
  }

  test('a page whose socket leads straight to a frozen process notices, and leaves it', async () => {
    const { id, token, owner, other, manager } = await underWay();
    manager.page.close();
    const { page } = audited(new Dugout(owner.url, token), id);
    await page.until(() => true);
    owner.child.kill('SIGSTOP');
    await eventually('the page gives up', () => page.getSnapshot().connection === 'reconnecting');
    await cluster.movedFrom(owner, id);
    await owner.stop('SIGKILL');
    expect(await audited(new Dugout(other.url, token), id).concede()).toEqual([]);
  });

  test('after kill -9 a match runs on in another process, its page rejoins, and nothing is lost', async () => {
    const { id, owner, other, manager } = await underWay();
    const stream = await openStream(other.url, id);
    await owner.stop('SIGKILL');
    await stream.done;
    await Promise.all([
      manager.instruct(),
      command(manager.viewer, id, { id: 'by-http', type: 'instruct', levers: { press: 1 } }),
    ]);
    manager.acknowledged.push('by-http');
    await manager.seesMorePlay();
    expect(await cluster.ownerOf(id)).toBe(other.url);
    expect(await manager.concede()).toEqual([]);
    expect(await figure(other, 'failovers_total')).toBeGreaterThan(0);
    expect(await figure(other, 'tick_lateness_seconds_count')).toBeGreaterThan(0);
    expect(await figure(other, 'rooms')).toBe(1);
  });

  test('after kill -9 a cup goes on in another process, with nobody asking, and pays once', async () => {
    const { id, ann, finished } = await lobby(members[0].url, { size: 4, readyMs: 3_600_000 });
    await ann.cups.start(id);
    const { owner, other } = await sidesOf(id, 'cups');
    Object.assign(ann, { url: other.url });
    const room = ann.cups.follow(id);
    onTestFinished(() => room.close());
    await room.until(() => true);
    await owner.stop('SIGKILL');
    await cluster.movedFrom(owner, id, 'cups');
    const { champion } = await eventually('the end of the cup', async () => {
      const cup = await ann.cups.view(id);
      const match = matchOf(cup, 'e1').id;
      if (cup.status === 'finished') return finished();
      if (match) await command(ann, match, { id: 'ready', type: 'ready' });
    });
    await room.until(({ cup }) => cup.champion === champion);
    expect(await cluster.query("select 1 from matches where terms like '%' || $1 || '%'", id)).toHaveLength(3);
    expect((await ann.request('GET', '/api/club/details')).trophies).toHaveLength(Number(champion === 'e1'));
  });

  test('a process that wakes after a takeover shows and stores nothing more, and sends its callers on', async () => {
    const { id, token, owner, manager } = await underWay();
    const stranded = audited(new Dugout(owner.url), id);
    const stream = await openStream(owner.url, id);
    await stranded.seesMorePlay();
    owner.child.kill('SIGSTOP');
    await cluster.movedFrom(owner, id);
    await manager.instruct();
    const { events } = await manager.viewer.report(id);
    expect(await manager.concede()).toEqual([]);
    const stored = await cluster.query('select standing, owner, revision from matches where id = $1', id);

    const late = command(new Dugout(owner.url, token), id, { type: 'instruct', levers: { width: 2 } });
    owner.child.kill('SIGCONT');
    await expect(late, owner.output.stderr).rejects.toMatchObject({ status: 409 });
    await stream.done;
    const streamed = stream.messages().flatMap(({ event, data }) => (event === 'match-event' ? data : []));
    expect(events).toEqual(expect.arrayContaining(streamed));
    expect(await stranded.audit(manager.viewer)).toEqual([]);
    const [{ standing, owner: holder }] = await cluster.query('select standing, owner from matches where id = $1', id);
    expect([JSON.parse(standing).anchor.moment, holder]).toEqual([
      JSON.parse(stored[0].standing).anchor.moment,
      stored[0].owner,
    ]);
    expect(await figure(owner, 'lease_lapses_total')).toBeGreaterThan(0);
  });

  test('on SIGTERM a process hands its matches over, and exits cleanly', async () => {
    const { id, owner, other, manager } = await underWay();
    expect(await owner.stop('SIGTERM')).toMatchObject({ code: 0 });
    await manager.instruct();
    await manager.seesMorePlay();
    expect(await cluster.ownerOf(id)).toBe(other.url);
    expect(await figure(other, 'handovers_total')).toBeGreaterThan(0);
    expect(await manager.concede()).toEqual([]);
  });

  test('matches run and can be joined while Redis is away, and news travels again when it comes back', async () => {
    const { id, manager } = await underWay();
    await cluster.redis.stop();
    onTestFinished(() => cluster.redis.stop().then(cluster.redis.start));
    const second = await underWay();
    await audited(new Dugout(members[0].url), id).seesMorePlay();
    await manager.instruct();
    await cluster.redis.start();
    const redis = new Redis(cluster.redis.url).on('error', () => {});
    const subscribers = async () => String(await redis.call('client', 'list', 'type', 'pubsub')).match(/ sub=1 /g);
    await eventually('both subscribe', async () => (await subscribers())?.length === 2).finally(() =>
      redis.disconnect(),
    );
    expect(await Promise.all([manager.concede(), second.manager.concede()])).toEqual([[], []]);
    expect(members.map(({ child }) => child.exitCode)).toEqual([null, null]);
  });

  test('while the database is away nothing is acknowledged and matches wait, and then they go on', async () => {
    const { id, owner, manager } = await underWay();
    await cluster.postgres.stop();
    const resent = manager.instruct().catch((error) => expect(error).toMatchObject({ code: 'unreachable' }));
    await expect(command(manager.viewer, id, { type: 'pause' })).rejects.toMatchObject({ status: 503 });
    await eventually('not ready', async () => (await fetch(`${owner.url}/readyz`)).status === 503);
    expect((await fetch(`${owner.url}/healthz`)).status).toBe(200);
    expect(manager.acknowledged).toHaveLength(1);
    await cluster.postgres.start();
    await resent;
    await manager.seesMorePlay();
    expect(await manager.concede()).toEqual([]);
    expect((await fetch(`${owner.url}/readyz`)).status).toBe(200);
    expect(cluster.complaints.filter((line) => !line.startsWith('{'))).toEqual([]);
  });

  test('a match that makes the engine throw is abandoned alone, and its cup still finishes', async () => {
    const bystander = await underWay();
    const { id, ann, finished } = await lobby(bystander.other.url, { size: 2, paceMs: 3000 });
    await ann.cups.start(id);
    const match = await eventually('a match', async () => matchOf(await ann.cups.view(id), 'e1').id);
    await eventually('kick-off', async () => (await ann.report(match)).status === 'live');
    const { owner, other } = await sidesOf(match);
    const poison = '{"type":"change","plan":{},"levers":null,"substitutions":7}';
    await cluster.query("insert into journal values ($1, 9999, 2, 'home', 'poison', $2)", match, poison);
    // Its next owner reads the journal.
    await cluster.query('update matches set owner = null, epoch = epoch + 1 where id = $1', match);
    await command(ann, match, { type: 'instruct', levers: { tempo: 1 } }).catch(() => {});
    // A match that nobody watches is played every half minute, or when it is read.
    await eventually('the fault', async () => (await ann.report(match)).status === 'finished');
    expect((await finished()).champion).toMatch(/^e[12]$/);
    expect(await ann.exportMatch(match)).toMatchObject({ flaw: 'abandoned' });
    expect((await figure(owner, 'abandoned_total')) + (await figure(other, 'abandoned_total'))).toBe(1);
    await bystander.manager.seesMorePlay();
    expect(await bystander.manager.concede()).toEqual([]);
  });
});
