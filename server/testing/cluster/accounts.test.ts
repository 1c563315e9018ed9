import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ClubOffice } from '../../../client/connection/club.ts';
import { Cups } from '../../../client/connection/cups.ts';
import { Dugout } from '../../../client/connection/index.ts';
import { eventually } from '../eventually.ts';
import { holdEverything } from '../holdings.ts';
import { guest } from '../players.ts';
import { Cluster, type Member } from './cluster.ts';
import { describeWith } from './suite.ts';

const PASSWORD = 'four four two';
const CUP = { name: 'Pub Cup', format: 'knockout', size: 4 } as const;

describeWith(['redis-server', 'postgres'], 'accounts in a cluster', () => {
  let cluster: Cluster;
  let first: Member;
  let second: Member;
  beforeAll(async () => {
    cluster = await Cluster.open();
    [first, second] = await Promise.all([cluster.add(), cluster.add()]);
  }, 120_000);
  afterAll(() => cluster.close());

  test('whatever races with a deletion is done or refused, and leaves nothing behind', async () => {
    const friend = await guest(first.url, 'Friend');
    for (let round = 0; round < 12; round++) {
      const leaver = await guest(second.url, 'Leaver');
      const { id: leaverId, club } = await leaver.me();
      const challenge = await friend.createMatch({ opponent: 'human' });
      const cup = await new Cups(friend).create(CUP);
      const { code } = await leaver.createCarryLink();
      const { plan } = (await leaver.bench((await leaver.createMatch({ opponent: 'ai' })).id)).desk ?? {};
      const office = new ClubOffice(leaver);
      const races = [
        () => leaver.createMatch({ opponent: 'human' }),
        () => leaver.join(challenge.id, challenge.invite ?? ''),
        () => leaver.quickMatch(),
        () => new Dugout(second.url).redeemCarryLink(code),
        () => leaver.createCarryLink(),
        () => new Cups(leaver).create(CUP),
        () => new Cups(leaver).join(cup.id, { invite: cup.invite }),
        () => leaver.savePlan('Plan', plan),
        () => leaver.rename('Gone'),
        () => office.restyle(club),
        () => office.deal({ type: 'build', building: 'fan-zone', level: 1 }),
        () => office.details(),
        () => office.claim(`leaver${round}`, PASSWORD),
      ];
      // Each round gives the deletion another place in the crowd.
      const deletion = () => new ClubOffice(new Dugout(first.url, leaver.token)).deleteAccount(PASSWORD);
      const answers = await Promise.allSettled(races.toSpliced(round, 0, deletion).map((race) => race()));
      expect(answers[round]).toMatchObject({ status: 'fulfilled' });
      const refusals = answers.flatMap((answer) => (answer.status === 'rejected' ? [answer.reason] : []));
      expect(refusals.filter(({ status }) => status < 401 || status >= 500)).toEqual([]);
      expect(await cluster.query('select id from matches where $1 in (home_id, away_id)', leaverId)).toEqual([]);
      expect(await cluster.query('select id from cups where id not in (select cup_id from cup_members)')).toEqual([]);
      const { entrants } = await new Cups(friend).view(cup.id);
      expect(entrants.flatMap(({ manager }) => manager?.name ?? [])).toEqual(['Friend']);
    }
    await eventually('no job is left', async () => {
      return (await cluster.query("select 1 from jobs where kind = 'deleted-manager'")).length === 0;
    });
    expect(cluster.complaints).toEqual([]);
  });

  test('an account is deleted even if one of its cups is erased at the same instant', async () => {
    const leaver = await guest(first.url);
    const { id } = await new Cups(leaver).create(CUP);
    const eraser = new pg.Client(cluster.databaseUrl);
    await eraser.connect();
    onTestFinished(() => eraser.end());
    await eraser.query('begin');
    await eraser.query('delete from cups where id = $1', [id]);
    const deletion = leaver.request('POST', '/api/account/delete', {});
    await eventually('it waits', async () => (await cluster.query('select 1 from pg_locks where not granted')).length);
    await eraser.query('commit');
    await deletion;
    await expect(leaver.me()).rejects.toMatchObject({ status: 401 });
  });

  test('a change to a club waits for a deletion that is under way, without holding the club from it', async () => {
    const leaver = await guest(first.url);
    const { id } = await leaver.me();
    const { plan } = (await leaver.bench((await leaver.createMatch({ opponent: 'ai' })).id)).desk ?? {};
    const deleter = new pg.Client(cluster.databaseUrl);
    await deleter.connect();
    onTestFinished(() => deleter.end());
    await deleter.query('begin');
    await deleter.query('select 1 from "user" where id = $1 for update', [id]);
    const saving = leaver.savePlan('Plan', plan).catch(() => {});
    await eventually('it waits', async () => (await cluster.query('select 1 from pg_locks where not granted')).length);
    const club = await deleter.query('select 1 from clubs where manager_id = $1 for update skip locked', [id]);
    await deleter.query('rollback');
    await saving;
    expect(club.rowCount).toBe(1);
  });

  test('the clean-up takes a deleted login out of its table’s file', async () => {
    const office = new ClubOffice(await guest(first.url));
    await office.claim('forget-me', PASSWORD);
    const isInFile = async () => {
      await cluster.query('checkpoint');
      const [{ file }] = await cluster.query("select pg_read_binary_file(pg_relation_filepath('logins')) as file");
      return file.includes('forget-me');
    };
    expect(await isInFile()).toBe(true);
    await office.deleteAccount(PASSWORD);
    await eventually('it is gone', async () => {
      await cluster.query("update jobs set due_at = 0 where kind = 'clean-up'");
      return !(await isInFile());
    });
  });

  test('with Redis away, a new password takes all that the other device holds in the other process', async () => {
    const thief = await guest(second.url);
    await new ClubOffice(thief).claim('ann', PASSWORD);
    const ids = [(await thief.createMatch({ opponent: 'ai' })).id, (await new Cups(thief).create(CUP)).id] as const;
    const held = await holdEverything(thief, ...ids);
    const elsewhere = (await cluster.ownerOf(ids[0])) === first.url ? second : first;
    const owner = new ClubOffice(new Dugout(elsewhere.url));
    await owner.signIn('ann', PASSWORD);
    await cluster.redis.stop();
    await owner.changePassword(PASSWORD, 'another password');
    await held.expectLost();
  });
});
