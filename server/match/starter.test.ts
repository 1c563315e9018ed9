import { describe, expect, test } from 'vitest';
import { momentOf } from '../../shared/engine/events.ts';
import { Stadium } from '../testing/stadium.ts';
import { insertFixture } from './rows.ts';
import { BEAT_MS } from './scheduler.ts';
import { CROWD } from './starter.ts';

const PACE_MS = 2000;
const GRID_MS = 250;

/** The stadium's own match is still in its lobby, among others that have kicked off. */
async function crowded() {
  const stadium = await Stadium.open({ paceMs: PACE_MS });
  const { fixture } = stadium.match;
  const terms = { ...fixture.terms, paceMs: 60_000, readyMs: 0 };
  for (let count = 0; count < CROWD; count++) await insertFixture(stadium.db, { ...fixture, terms, id: `${count}` });
  await stadium.runUntil(() => stadium.services.host.load > CROWD);
  return stadium;
}

function watch({ match, clock }: Stadium) {
  const heard = { liveAt: 0, tickEnds: [] as number[], eventDelays: [] as number[] };
  let told = 0;
  const tell = (news) => {
    if (match.facts().status === 'live') heard.liveAt ||= clock.now();
    if (news === 'tick') heard.tickEnds.push(clock.now());
    const { events } = match.stage.record();
    for (const event of events.slice(told)) {
      heard.eventDelays.push(clock.now() - heard.liveAt - (momentOf(event) * PACE_MS) / 60);
    }
    told = events.length;
  };
  match.broadcastTo({ tell, close: () => {} });
  return heard;
}

const offTheGrid = (times: number[]) => times.filter((time) => time % GRID_MS >= BEAT_MS);

test('in a crowd, kick-off waits a moment, and from it every tick is on the grid and every event on time', async () => {
  const stadium = await crowded();
  const heard = watch(stadium);
  await stadium.clock.run(77);
  for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
  const readyAt = stadium.clock.now();
  await stadium.clock.run(20 * PACE_MS + GRID_MS);
  expect(heard.liveAt - readyAt).toSatisfy((waitMs: number) => waitMs > 0 && waitMs < GRID_MS + BEAT_MS);
  expect(heard.tickEnds).toHaveLength(20);
  expect(offTheGrid(heard.tickEnds)).toEqual([]);
  expect(heard.eventDelays.length).toBeGreaterThan(5);
  expect(Math.min(...heard.eventDelays)).toBeGreaterThan(-BEAT_MS);
  expect(Math.max(...heard.eventDelays)).toBeLessThan(1000);
});

test('a command whose write spans the instant of a held kick-off does not put it off again', async () => {
  const stadium = await crowded();
  const { match, clock } = stadium;
  await clock.run(77);
  for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
  expect(stadium.facts.status).toBe('lobby');
  const writing = match.custody.inTurn(async () => {
    await new Promise((resolve) => clock.after(GRID_MS + 50, resolve));
    await match.custody.commit({ standing: match.custody.situation.standing });
  });
  await clock.run(GRID_MS + 50);
  await writing;
  expect(stadium.facts.status).toBe('live');
});

test('ticks stay on the grid through half-time and a crash, and the replay verifies', async () => {
  const stadium = await crowded();
  for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
  const before = watch(stadium);
  await stadium.runUntil(() => stadium.facts.wait?.kind === 'break', 333);
  for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
  await stadium.clock.run(5 * PACE_MS + 111);
  const { events } = stadium.record;
  expect(events.at(-1)?.period).toBe(2);
  stadium.kill();
  await stadium.clock.run(3000);
  await stadium.restart();
  const after = watch(stadium);
  await stadium.playOut();
  expect(after.tickEnds.length).toBeGreaterThan(30);
  expect(offTheGrid([...before.tickEnds, ...after.tickEnds])).toEqual([]);
  expect(stadium.record.events.slice(0, events.length)).toEqual(events);
  await expect(stadium.verified()).resolves.toBeDefined();
});

test.each([
  ['a kick-off', false],
  ['the end of a break', true],
])('a match that is to be played out while %s is held is played out at once', async (_, atHalfTime) => {
  const stadium = await crowded();
  const { match, clock } = stadium;
  if (atHalfTime) {
    for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
    await stadium.runUntil(() => stadium.facts.wait?.kind === 'break');
  }
  await clock.run(77);
  await match.reseat([null, null]);
  expect(stadium.facts).toMatchObject(atHalfTime ? { wait: { kind: 'break' } } : { status: 'lobby' });
  await match.hurry();
  await clock.run(PACE_MS);
  expect(stadium.facts.status).toBe('finished');
});

test('a lobby that still waits for someone is not played out', async () => {
  const stadium = await crowded();
  await stadium.match.hurry();
  for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
  await stadium.clock.run(PACE_MS);
  expect(stadium.facts).toMatchObject({ status: 'live', tickMs: PACE_MS });
});

describe('what comes during a hold is judged as on a quiet server', () => {
  async function held(kind: 'kick-off' | 'break') {
    const stadium = await crowded();
    const bothReady = async () => {
      await stadium.clock.run(77);
      for (const side of ['home', 'away'] as const) await stadium.send(side, { type: 'ready' });
    };
    await bothReady();
    if (kind === 'break') {
      await stadium.runUntil(() => stadium.facts.wait?.kind === 'break');
      await bothReady();
    }
    expect(stadium.facts).toMatchObject(kind === 'break' ? { wait: { kind } } : { status: 'lobby' });
    return stadium;
  }

  test.each(['kick-off', 'break'] as const)('a pause, at a %s', async (kind) => {
    const stadium = await held(kind);
    await stadium.send('away', { type: 'pause' });
    expect(stadium.facts).toMatchObject({ status: 'live', wait: { kind: 'pause', side: 'away' } });
  });

  test('a concession', async () => {
    const stadium = await held('kick-off');
    await stadium.send('away', { type: 'concede' });
    await stadium.clock.run(2 * PACE_MS);
    expect(stadium.facts.status).toBe('finished');
    await expect(stadium.verified()).resolves.toBeDefined();
  });

  test('calling the match off', async () => {
    const stadium = await held('kick-off');
    await expect(stadium.match.callOff()).rejects.toMatchObject({ code: 'too-late' });
    expect(stadium.facts.status).toBe('live');
  });

  test('a crash, after which the match kicks off though nobody asks for it', async () => {
    const stadium = await held('kick-off');
    const stored = stadium.db.selectFrom('matches').select('status').where('id', '=', stadium.id);
    stadium.kill();
    await stadium.clock.run(3000);
    await stadium.boot();
    await stadium.clock.run(3000);
    expect(await stored.executeTakeFirst()).toEqual({ status: 'live' });
  });
});
