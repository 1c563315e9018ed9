import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { SIDES } from '../../../shared/engine/sides.ts';
import { ENGINE_VERSION } from '../../../shared/engine/version.ts';
import { RefusalError } from '../../../shared/languages/refusal.ts';
import type { MatchRecord } from '../../../shared/view/record.ts';
import { readTuning } from '../../../tuning/read.ts';
import { LEASE_MS } from '../../ownership/lease.ts';
import { TestRuntime } from '../../testing/test-runtime.ts';
import { cardOf } from '../lookup.ts';
import type { Playback } from '../rules/playback.ts';

vi.setConfig({ testTimeout: 120_000 });

function expectToContinue(now: MatchRecord, before: MatchRecord) {
  expect(now.moment).toBeGreaterThanOrEqual(before.moment);
  expect(now.events.slice(0, before.events.length)).toEqual(before.events);
  expect(now.sequences.slice(0, before.sequences.length)).toEqual(before.sequences);
}

const side = fc.constantFrom(...SIDES);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ do: fc.constant('run' as const), ms: fc.nat(6000) }) },
  fc.record({ do: fc.constantFrom('crash' as const, 'stop' as const, 'freeze' as const), ms: fc.nat(10_000) }),
  fc.record({ do: fc.constantFrom('pause' as const, 'resume' as const, 'ready' as const), side }),
  fc.record({ do: fc.constantFrom('substitute' as const, 'instruct' as const, 'attend' as const), side }),
);

test('through any crashes, restarts and freezes, nothing shown or acknowledged is lost', async () => {
  const schedule = fc.array(step, { minLength: 20, maxLength: 50 });
  const pace = fc.constantFrom(10, 250, 1000, 2000);
  const property = fc.asyncProperty(fc.nat(), pace, schedule, async (seed, paceMs, steps) => {
    const runtime = await TestRuntime.kickedOff({ id: `m${seed}`, paceMs, knockout: true });
    const acknowledged: string[] = [];
    let shown = runtime.record;
    for (const [index, next] of steps.entries()) {
      if (runtime.facts.status === 'finished') break;
      if ('ms' in next) {
        if (next.do === 'crash') runtime.kill();
        if (next.do === 'stop') await runtime.app.close();
        if (next.do !== 'run') runtime.clock.skip(next.ms);
        if (next.do === 'crash' || next.do === 'stop') await runtime.restart();
        else await runtime.clock.run(next.do === 'run' ? next.ms : 0);
      } else if (next.do === 'attend') {
        runtime.match.attend(next.side);
      } else {
        const { desk } = runtime.match.bench(next.side, '');
        const command = {
          substitute: { type: 'substitute', off: desk?.plan.withBall.players[index % 11], on: desk?.bench[0] },
          instruct: { type: 'instruct', levers: { mentality: (index % 5) - 2 } },
        }[next.do as string];
        await runtime.send(next.side, (command ?? { type: next.do }) as never, `step-${index}`).then(
          () => command && acknowledged.push(`step-${index}`),
          (error) => expect(error.code).toSatisfy((code) => code && !['unavailable', 'internal'].includes(code)),
        );
      }
      expectToContinue(runtime.record, shown);
      shown = runtime.record;
    }
    await runtime.playOut();
    expectToContinue(runtime.record, shown);
    const { journal, result } = await runtime.verified();
    expect(journal.map(({ id }) => id).filter(Boolean)).toEqual(acknowledged);
    expect(result.winner).not.toBeNull();
    await runtime.db.destroy();
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

test('a crash costs at most one lease of unseen play, however long the outage, and a clean stop costs none', async () => {
  const runtime = await TestRuntime.kickedOff();
  await runtime.clock.run(10_500);
  const beforeCrash = runtime.record.moment;
  runtime.kill();
  runtime.clock.skip(3_600_000);
  await runtime.restart();
  const beforeStop = runtime.record.moment;
  expect(beforeStop - beforeCrash).toBeLessThanOrEqual((LEASE_MS / 1000) * 60);
  await runtime.app.close();
  runtime.clock.skip(3_600_000);
  await runtime.restart();
  expect(runtime.record.moment).toBe(beforeStop);
  expect(runtime.facts.sides[0].inCharge).toBe('manager');
});

test('a laptop that slept goes on from where it was, with its viewers and with the pause it was in', async () => {
  const runtime = await TestRuntime.kickedOff();
  const close = vi.fn();
  runtime.match.broadcastTo({ tell: () => {}, close });
  await runtime.send('home', { type: 'pause' });
  runtime.clock.skip(3_600_000);
  await runtime.clock.run(40_000);
  expect(runtime.facts.wait?.kind).toBe('pause');
  await runtime.clock.run(10_000);
  const { moment } = runtime.record;
  runtime.clock.skip(3_600_000);
  await runtime.clock.run(0);
  expect(runtime.record.moment).toBe(moment);
  expect(close).not.toHaveBeenCalled();
});

test('a machine that restarts with its clock set back takes nothing back', async () => {
  const runtime = await TestRuntime.kickedOff();
  await runtime.clock.run(20_000);
  const shown = runtime.record;
  runtime.kill();
  runtime.clock.skip(-3_600_000);
  await runtime.restart();
  expectToContinue(runtime.record, shown);
});

test('an owner that wakes after a takeover stores and shows nothing more', async () => {
  const runtime = await TestRuntime.kickedOff();
  const frozen = runtime.match;
  const { moment } = runtime.record;
  runtime.kill();
  runtime.clock.skip(10_000);
  await runtime.restart();
  await expect(frozen.command('home', { id: 'late', type: 'concede' })).rejects.toBeInstanceOf(RefusalError);
  expect([frozen.runner.closed, frozen.refresh().phase.record().moment]).toEqual([true, moment]);
  await runtime.playOut();
  expect((await runtime.verified()).journal.map(({ id }) => id)).not.toContain('late');
});

test('while the store refuses writes nothing is acknowledged and the match waits, and then it goes on', async () => {
  const runtime = await TestRuntime.kickedOff();
  await runtime.clock.run(5000);
  const tempo = () => runtime.send('home', { type: 'instruct', levers: { tempo: 2 } }, 'tempo');
  await sql`pragma query_only = on`.execute(runtime.db);
  await expect(tempo()).rejects.toMatchObject({ code: 'unavailable' });
  const { moment } = runtime.record;
  await runtime.clock.run(60_000);
  await sql`pragma query_only = off`.execute(runtime.db);
  await tempo();
  expect(runtime.record.moment).toBe(moment);
  await runtime.playOut();
  expect((await runtime.verified()).journal.filter(({ id }) => id === 'tempo')).toHaveLength(1);
});

test('a match is settled once, even if the first attempt fails', async () => {
  const runtime = await TestRuntime.kickedOff({ paceMs: 10 });
  let attempts = 0;
  const settle = async (trx) => {
    await trx
      .insertInto('server_values')
      .values({ name: `prize-${++attempts}`, value: '' })
      .execute();
    if (attempts === 1) throw new Error('The disk is full.');
  };
  runtime.app.settlements.add({ name: 'prize', appliesTo: () => true, settle });
  await runtime.playOut();
  await runtime.clock.run(5000);
  expect(await runtime.db.selectFrom('server_values').select('name').execute()).toEqual([{ name: 'prize-2' }]);
});

test('a settlement that always throws keeps neither the match from ending nor the others from being made', async () => {
  const runtime = await TestRuntime.kickedOff({ paceMs: 10 });
  const [broken, sound] = [vi.fn().mockRejectedValue(new Error('A fault.')), vi.fn()];
  runtime.app.settlements.add({ name: 'broken', appliesTo: () => true, settle: broken });
  runtime.app.settlements.add({ name: 'sound', appliesTo: () => true, settle: sound });
  await runtime.playOut();
  expect([broken.mock.calls.length > 0, sound.mock.calls.length]).toEqual([true, 1]);
  await expect(runtime.verified()).resolves.toBeDefined();
});

test('a match keeps its own tuning when the file changes', async () => {
  const runtime = await TestRuntime.kickedOff();
  await runtime.clock.run(30_000);
  const shown = runtime.record;
  runtime.kill();
  const changed = structuredClone(readTuning());
  changed.stoppage.periods[1] += 3;
  await runtime.restart(changed);
  await runtime.playOut();
  expectToContinue(runtime.record, shown);
  expect((await runtime.verified()).tuning).toEqual(readTuning());
});

test('a match of a newer engine waits untouched, is still listed, and goes on once its engine is back', async () => {
  const runtime = await TestRuntime.kickedOff();
  await runtime.clock.run(30_500);
  const shown = runtime.record;
  runtime.kill();
  const setEngine = (engine_version: number) => runtime.db.updateTable('setups').set({ engine_version }).execute();
  const stored = () => runtime.db.selectFrom('matches').selectAll().execute();
  await setEngine(ENGINE_VERSION + 1);
  const before = await stored();
  await expect(runtime.restart()).rejects.toMatchObject({ refusal: { reason: 'unavailable.newer-engine' } });
  await runtime.clock.run(600_000);
  expect(await cardOf(runtime.app, runtime.id, '')).toMatchObject({ status: 'live', time: null });
  expect(await stored()).toEqual(before);
  runtime.kill();
  await setEngine(ENGINE_VERSION);
  await runtime.restart();
  expect(runtime.record.moment).toBeLessThan(shown.moment + 3 * 60);
  await runtime.playOut();
  expectToContinue(runtime.record, shown);
  await expect(runtime.verified()).resolves.toBeDefined();
});

test('a fault in the engine ends that match at what was shown', async () => {
  const runtime = await TestRuntime.kickedOff();
  runtime.match.broadcastTo({ tell: () => {}, close: () => {} });
  await runtime.clock.run(10_500);
  const shown = runtime.record;
  Object.assign((runtime.match.phase as Playback).match, { teams: null });
  await runtime.clock.run(1000);
  expect(runtime.facts.status).toBe('finished');
  expectToContinue(runtime.record, shown);
  await expect(runtime.verified()).rejects.toThrow('abandoned');
});

test('a match so broken that it cannot be abandoned stands still, and the clock goes on for the rest', async () => {
  const runtime = await TestRuntime.kickedOff();
  const { lease } = runtime.app.local;
  Object.assign((runtime.match.phase as Playback).match, { teams: null, setup: null });
  await runtime.clock.run(15_000);
  expect([runtime.facts.status, lease.held]).toEqual(['live', true]);
});

test('a lobby leaves memory when idle, keeps its choices, and is deleted after a week', async () => {
  const runtime = await TestRuntime.open();
  await runtime.send('home', { type: 'instruct', levers: { line: -2 } });
  await runtime.clock.run(21_000);
  expect(runtime.app.matches.peek(runtime.id)).toBeUndefined();
  expect((await runtime.app.matches.open(runtime.id)).bench('home', '').desk?.plan.levers.line).toBe(-2);
  runtime.kill();
  runtime.clock.skip(8 * 86_400_000);
  await runtime.boot();
  await runtime.runUntil(() => runtime.app.local.load === 0 && runtime.app.local.lease.until > 0);
  await expect(runtime.app.matches.open(runtime.id)).rejects.toMatchObject({ code: 'not-found' });
});
