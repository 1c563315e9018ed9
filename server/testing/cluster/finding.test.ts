import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Dugout } from '../../../client/connection/index.ts';
import { eventually } from '../eventually.ts';
import { challenge, finished, guest } from '../players.ts';
import { Cluster, type Member } from './cluster.ts';
import { describeWith } from './suite.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

async function seat(manager: Dugout, id: string) {
  const live = manager.follow(id);
  onTestFinished(() => live.close());
  await live.until(() => true);
  return live;
}

describeWith(['redis-server', 'postgres'], 'two processes', () => {
  let cluster: Cluster;
  let members: Member[];
  beforeAll(async () => {
    cluster = await Cluster.open();
    members = [await cluster.add(), await cluster.add()];
  });
  afterAll(() => cluster.close());

  async function pairsACrowd() {
    const people = await Promise.all(Array.from({ length: 8 }, (_, index) => guest(members[index % 2].url)));
    // Each asks twice at once, through both processes.
    const ask = (person: Dugout) => Promise.all(members.map(({ url }) => new Dugout(url, person.token).quickMatch()));
    await Promise.all(people.map(ask));
    const answers = await Promise.all(people.map((person) => person.quickMatch()));
    expect(answers.filter(({ waiting }) => waiting)).toEqual([]);
    expect(new Set(answers.map(({ id }) => id)).size).toBe(4);
    for (const person of people) expect((await person.myMatches()).matches).toHaveLength(1);
  }

  async function pairsOneWhoComesBack() {
    const [ann, bob] = await Promise.all(members.map(({ url }) => guest(url)));
    const first = await ann.quickMatch();
    const online = async () =>
      (await new Dugout((await cluster.ownerOf(first.id)) ?? '').call('GET /api/online')).managers;
    await eventually('an empty server', async () => (await online()) === 0);
    (await seat(ann, first.id)).close();
    await eventually('the seat to be given up', async () => (await online()) === 0);
    const second = await bob.quickMatch();
    expect(second.waiting).toBe(true);
    const waiting = await seat(bob, second.id);
    // Too old to count as newly made, so that only the queue or its owner can say that somebody is there.
    await cluster.query('update matches set created_at = created_at - 60000 where id = $1', second.id);
    await expect(ann.follow(first.id).until(() => false)).rejects.toMatchObject({ reason: 'not-found.paired' });
    await waiting.until(({ card }) => card.teams[1] !== null);
    expect(await ann.quickMatch()).toEqual({ id: second.id, waiting: false });
  }

  test('pair everybody once, however they ask', pairsACrowd);
  test('pair one who comes back with one who asked meanwhile', pairsOneWhoComesBack);

  test('pair people without Redis, know who is online once it is back, and forget a dead process’s', async () => {
    await cluster.redis.stop();
    await pairsACrowd();
    await pairsOneWhoComesBack();

    const { id, home, away, kickOff } = await challenge(members[0].url);
    await kickOff().then(() => finished(home, id));
    const live = await seat(away, id);
    await live.say('Good game');
    const owner = await cluster.ownerOf(id);
    const [holder, other] = members[0].url === owner ? members : members.toReversed();
    const ann = new Dugout(other.url, home.token);
    const bobIsOnline = async () => (await ann.headToHead())[0].online;
    expect(await bobIsOnline()).toBe(false);
    await cluster.redis.start();
    await eventually('Bob to be seen', bobIsOnline);

    const annIsOnline = async () => (await new Dugout(holder.url, away.token).headToHead())[0].online;
    await eventually('Ann’s home page to show her as online', () => ann.call('GET /api/me/home').then(annIsOnline));

    holder.child.kill('SIGSTOP');
    live.close();
    await holder.stop('SIGKILL');
    await eventually('Bob to be gone', async () => !(await bobIsOnline()));
    expect((await (await seat(ann, id)).until(() => true)).chat).toMatchObject([{ text: 'Good game' }]);
  });
});
