import { expect, test, vi } from 'vitest';
import { momentOf } from '../../shared/engine/events.ts';
import { Stadium } from '../testing/stadium.ts';
import { RETURN_MS } from './attendance.ts';

vi.setConfig({ testTimeout: 60_000 });

const atBreak = (stadium: Stadium) => stadium.runUntil(() => stadium.facts.wait?.kind === 'break');
const waitLeftMs = ({ facts, clock }: Stadium) => (facts.wait?.endsAt ?? 0) - clock.now();

test('kick-off follows the second ready at once, with the line-up chosen in the lobby', async () => {
  const stadium = await Stadium.open({ paceMs: 60_000 });
  const { desk } = stadium.match.bench('home', '');
  const change = { off: desk?.plan.withBall.players[10] ?? '', on: desk?.bench[0] ?? '' };
  await stadium.send('home', { type: 'substitute', ...change });
  await stadium.send('home', { type: 'ready' });
  expect(stadium.facts.status).toBe('lobby');
  await stadium.send('away', { type: 'ready' });
  expect(stadium.facts.status).toBe('live');
  const shape = stadium.record.events.find((event) => event.type === 'shape' && event.side === 'home');
  expect(shape).toMatchObject({ withBall: { players: expect.arrayContaining([change.on]) } });
  expect(stadium.match.bench('home', '').desk).toMatchObject({ substitutionsLeft: 5, beforeKickOff: false });
});

test('a match with a deadline kicks off without a manager who never came, and the assistant plays for them', async () => {
  const stadium = await Stadium.open({ readyMs: 5000 });
  stadium.match.attend('home');
  await stadium.clock.run(4999);
  expect(stadium.facts.status).toBe('lobby');
  await stadium.clock.run(1);
  expect(stadium.facts).toMatchObject({ status: 'live', sides: [{ inCharge: 'manager' }, { inCharge: 'assistant' }] });
});

test.each([2000, 10_000, 60_000])('at %i ms a minute, no event is early or a second late', async (paceMs) => {
  const stadium = await Stadium.kickedOff({ paceMs });
  const kickOff = stadium.clock.now();
  let told = stadium.record.events.length;
  const delays: number[] = [];
  stadium.match.broadcastTo({
    tell: () => {
      const { events } = stadium.match.stage.record();
      for (const event of events.slice(told))
        delays.push(stadium.clock.now() - kickOff - (momentOf(event) * paceMs) / 60);
      told = events.length;
    },
    close: () => {},
  });
  // A command brings the clock up to date, and what that releases may wait for the next batch.
  for (let step = 0; step < 60; step++) {
    await stadium.clock.run(0.73 * paceMs);
    await stadium.send('home', { type: 'instruct', levers: { tempo: step % 2 } });
  }
  expect(delays.length).toBeGreaterThan(10);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...delays)).toBeLessThan(1000);
});

test('a command tells the viewers nothing that can wait for the end of the tick', async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 2000 });
  stadium.match.attend('home');
  await stadium.clock.run(1500);
  const tell = vi.fn();
  stadium.match.broadcastTo({ tell, close: () => {} });
  stadium.match.custody.advance();
  await stadium.clock.run(300);
  tell.mockClear();
  await stadium.send('home', { type: 'instruct', levers: { tempo: 1 } });
  await stadium.clock.run(200);
  expect(tell.mock.calls.flat()).toEqual(['orders', 'tick']);
});

test("an event that is due is told before a command's write, however long that takes", async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 500 });
  const { match, clock } = stadium;
  match.attend('home');
  let told = 0;
  match.broadcastTo({
    tell: (news) => {
      if (news !== 'orders') told = match.stage.record().events.length;
    },
    close: () => {},
  });
  await clock.run(500);
  for (let step = 0; step < 40; step++) {
    await clock.run(490);
    await match.custody.inTurn(async () => expect(told).toBe(match.stage.record().events.length));
  }
  expect(told).toBeGreaterThan(10);
});

test('half-time lasts 15 match minutes, or a real minute while a manager is present', async () => {
  const stadium = await Stadium.kickedOff();
  await atBreak(stadium);
  const alone = waitLeftMs(stadium);
  expect(alone).toBeGreaterThan(14_000);
  expect(alone).toBeLessThanOrEqual(15_000);
  const leave = stadium.match.attend('away');
  expect(waitLeftMs(stadium)).toBe(alone + 45_000);
  await stadium.clock.run(30_000);
  expect(stadium.facts.wait?.kind).toBe('break');
  leave();
  await stadium.clock.run(RETURN_MS - 1);
  expect(stadium.facts.wait?.kind).toBe('break');
  await stadium.clock.run(1);
  expect(stadium.facts.wait).toBeNull();
});

test('a quick cup match that nobody attends waits for nobody at half-time', async () => {
  const stadium = await Stadium.open({ paceMs: 10, readyMs: 0 });
  await stadium.clock.run(2000);
  expect(stadium.facts.status).toBe('finished');
});

test('half-time ends when both are ready, and a ready sent during play does not count', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.send('away', { type: 'ready' });
  await atBreak(stadium);
  await stadium.send('home', { type: 'ready' });
  expect(stadium.facts.wait?.kind).toBe('break');
  await stadium.send('away', { type: 'ready' });
  expect(stadium.facts.wait).toBeNull();
});

test('a manager who is ready does not sit out half-time for one who has gone', async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 4000 });
  await atBreak(stadium);
  await stadium.send('home', { type: 'ready' });
  expect(stadium.facts.wait).toBeNull();
});

test('each side has two pauses, which end by themselves after 45 s or when that side says', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.clock.run(2500);
  await stadium.send('home', { type: 'pause' });
  const { moment } = stadium.record;
  await expect(stadium.send('away', { type: 'resume' })).rejects.toMatchObject({ code: 'not-your-pause' });
  await expect(stadium.send('away', { type: 'pause' })).rejects.toMatchObject({ code: 'not-running' });
  await stadium.clock.run(45_000);
  expect([stadium.record.moment, stadium.facts.wait]).toEqual([moment, null]);
  await stadium.clock.run(1000);
  expect(stadium.record.moment).toBe(moment + 60);
  await stadium.send('home', { type: 'pause' });
  await stadium.send('home', { type: 'resume' });
  await expect(stadium.send('home', { type: 'pause' })).rejects.toMatchObject({ code: 'no-pauses-left' });
  expect(stadium.facts.sides.map(({ pausesLeft }) => pausesLeft)).toEqual([0, 2]);
});

test('the assistant is caretaker after 30 s, manages after 90 s, and hands back at the next command', async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 10_000 });
  stadium.match.broadcastTo({ tell: () => {}, close: () => {} });
  const inCharge = async (afterMs: number) => {
    await stadium.clock.run(afterMs);
    return stadium.facts.sides[0].inCharge;
  };
  expect([await inCharge(29_999), await inCharge(1), await inCharge(59_999), await inCharge(1)]).toEqual([
    'manager',
    'caretaker',
    'caretaker',
    'assistant',
  ]);
  await stadium.send('home', { type: 'instruct', levers: { tempo: 1 } });
  expect(await inCharge(0)).toBe('manager');
  await stadium.playOut();
  const controls = (await stadium.verified()).journal.flatMap(({ side, command }) =>
    side === 'home' && command.type === 'delegate' ? [command.control] : [],
  );
  expect(controls).toEqual(['normal', 'manager', 'normal']);
});

async function heldForHome() {
  for (let attempt = 0; ; attempt++) {
    const stadium = await Stadium.kickedOff({ id: `injury-${attempt}`, paceMs: 100, computer: true });
    const leave = stadium.match.attend('home');
    await stadium.runUntil(() => stadium.facts.wait !== null, 500);
    if (stadium.facts.wait?.kind === 'decision') return Object.assign(stadium, { leave });
    stadium.kill();
  }
}

test('an injury holds the clock for a present manager for 15 s, and then the assistant chooses', async () => {
  const stadium = await heldForHome();
  const { moment } = stadium.record;
  expect(stadium.match.bench('home', '').desk?.decision).not.toBeNull();
  await stadium.clock.run(waitLeftMs(stadium) - 1);
  expect(stadium.record.moment).toBe(moment);
  await stadium.clock.run(1);
  expect(stadium.match.bench('home', '').notices).toMatchObject([{ by: 'assistant', command: { type: 'substitute' } }]);
});

test("the manager's answer ends that hold at once", async () => {
  const stadium = await heldForHome();
  await stadium.send('home', { type: 'play-on' });
  expect(stadium.facts.wait).toBeNull();
  expect(stadium.match.bench('home', '').desk?.substitutionsLeft).toBe(5);
});

test('neither a reload nor a restart ends that hold, but it does not wait long for a manager who has gone', async () => {
  const stadium = await heldForHome();
  stadium.leave();
  await stadium.clock.run(3000);
  stadium.match.attend('home');
  stadium.kill();
  await stadium.restart();
  await stadium.clock.run(RETURN_MS - 1);
  expect(stadium.facts.wait?.kind).toBe('decision');
  await stadium.clock.run(1);
  expect(stadium.facts.wait).toBeNull();
});

test('conceding at real time takes about a second', async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 60_000 });
  await stadium.clock.run(61_000);
  await stadium.send('home', { type: 'concede' });
  await stadium.clock.run(1100);
  expect((await stadium.verified()).result.winner).toBe('away');
});

test('conceding ends even a pause, and the match is lost', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.send('away', { type: 'pause' });
  await stadium.send('home', { type: 'concede' });
  await stadium.clock.run(1100);
  expect(stadium.facts.status).toBe('finished');
  expect((await stadium.verified()).result).toMatchObject({ score: [0, 3], winner: 'away' });
  await expect(stadium.send('away', { type: 'ready' })).rejects.toMatchObject({ code: 'match-over' });
});

test('a command sent twice counts once, after a restart and after full time too', async () => {
  const stadium = await Stadium.kickedOff();
  const tempo = () => stadium.send('home', { type: 'instruct', levers: { tempo: 2 } }, 'once');
  await Promise.all([tempo(), tempo()]);
  await stadium.send('away', { type: 'instruct', levers: { width: 1 } }, 'once');
  stadium.kill();
  await stadium.restart();
  await tempo();
  await stadium.playOut();
  await tempo();
  const stored = (await stadium.verified()).journal.filter(({ id }) => id === 'once');
  expect(stored.map(({ side }) => side)).toEqual(['home', 'away']);
});

test('a match that nobody watches stops for half-time within a quarter of a second, without being read', async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 2000 });
  const kickOff = stadium.clock.now();
  const { situation } = stadium.match.custody;
  await stadium.runUntil(() => situation.standing.wait !== null, 1000);
  const { wait, anchor } = situation.standing;
  const lateMs = wait.since - kickOff - (anchor.moment * 2000) / 60;
  expect([wait.kind, lateMs >= 0 && lateMs < 250]).toEqual(['break', true]);
});
