import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { SIDES } from '../../shared/engine/sides.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { readTuning } from '../../tuning/read.ts';
import { Refused } from '../refusal.ts';
import { Stadium } from '../testing/stadium.ts';
import { LEASE_MS } from './lease.ts';
import type { Playback } from './playback.ts';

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
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom(10, 250, 1000), schedule, async (seed, paceMs, steps) => {
    const stadium = await Stadium.kickedOff({ id: `m${seed}`, paceMs, knockout: true });
    const acknowledged: string[] = [];
    let shown = stadium.record;
    for (const [index, next] of steps.entries()) {
      if (stadium.facts.status === 'finished') break;
      if ('ms' in next) {
        if (next.do === 'crash') stadium.kill();
        if (next.do === 'stop') await stadium.services.host.close();
        if (next.do !== 'run') stadium.clock.skip(next.ms);
        if (next.do === 'crash' || next.do === 'stop') await stadium.restart();
        else await stadium.clock.run(next.do === 'run' ? next.ms : 0);
      } else if (next.do === 'attend') {
        stadium.match.attend(next.side);
      } else {
        const { desk } = stadium.match.bench(next.side, '');
        const command = {
          substitute: { type: 'substitute', off: desk?.plan.withBall.players[index % 11], on: desk?.bench[0] },
          instruct: { type: 'instruct', levers: { mentality: (index % 5) - 2 } },
        }[next.do as string];
        await stadium.send(next.side, (command ?? { type: next.do }) as never, `step-${index}`).then(
          () => command && acknowledged.push(`step-${index}`),
          (error) => expect(error).toMatchObject({ status: 409 }),
        );
      }
      expectToContinue(stadium.record, shown);
      shown = stadium.record;
    }
    await stadium.playOut();
    expectToContinue(stadium.record, shown);
    const { journal, result } = await stadium.verified();
    expect(journal.map(({ id }) => id).filter(Boolean)).toEqual(acknowledged);
    expect(result.winner).not.toBeNull();
    await stadium.db.destroy();
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

test('a crash costs at most one lease of unseen play, however long the outage, and a clean stop costs none', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.clock.run(10_500);
  const beforeCrash = stadium.record.moment;
  stadium.kill();
  stadium.clock.skip(3_600_000);
  await stadium.restart();
  const beforeStop = stadium.record.moment;
  expect(beforeStop - beforeCrash).toBeLessThanOrEqual((LEASE_MS / 1000) * 60);
  await stadium.services.host.close();
  stadium.clock.skip(3_600_000);
  await stadium.restart();
  expect(stadium.record.moment).toBe(beforeStop);
  expect(stadium.facts.sides[0].inCharge).toBe('manager');
});

test('a laptop that slept goes on from where it was, with its viewers and with the pause it was in', async () => {
  const stadium = await Stadium.kickedOff();
  const close = vi.fn();
  stadium.match.broadcastTo({ tell: () => {}, close });
  await stadium.send('home', { type: 'pause' });
  stadium.clock.skip(3_600_000);
  await stadium.clock.run(40_000);
  expect(stadium.facts.wait?.kind).toBe('pause');
  await stadium.clock.run(10_000);
  const { moment } = stadium.record;
  stadium.clock.skip(3_600_000);
  await stadium.clock.run(0);
  expect(stadium.record.moment).toBe(moment);
  expect(close).not.toHaveBeenCalled();
});

test('a machine that restarts with its clock set back takes nothing back', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.clock.run(20_000);
  const shown = stadium.record;
  stadium.kill();
  stadium.clock.skip(-3_600_000);
  await stadium.restart();
  expectToContinue(stadium.record, shown);
});

test('an owner that wakes after a takeover stores and shows nothing more', async () => {
  const stadium = await Stadium.kickedOff();
  const frozen = stadium.match;
  const { moment } = stadium.record;
  stadium.kill();
  stadium.clock.skip(10_000);
  await stadium.restart();
  await expect(frozen.command('home', { id: 'late', type: 'concede' })).rejects.toBeInstanceOf(Refused);
  expect([frozen.custody.closed, frozen.refresh().stage.record().moment]).toEqual([true, moment]);
  await stadium.playOut();
  expect((await stadium.verified()).journal.map(({ id }) => id)).not.toContain('late');
});

test('while the store refuses writes nothing is acknowledged and the match waits, and then it goes on', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.clock.run(5000);
  const tempo = () => stadium.send('home', { type: 'instruct', levers: { tempo: 2 } }, 'tempo');
  await sql`pragma query_only = on`.execute(stadium.db);
  await expect(tempo()).rejects.toMatchObject({ status: 503 });
  const { moment } = stadium.record;
  await stadium.clock.run(60_000);
  await sql`pragma query_only = off`.execute(stadium.db);
  await tempo();
  expect(stadium.record.moment).toBe(moment);
  await stadium.playOut();
  expect((await stadium.verified()).journal.filter(({ id }) => id === 'tempo')).toHaveLength(1);
});

test('a match is settled once, even if the first attempt fails', async () => {
  const stadium = await Stadium.kickedOff({ paceMs: 10 });
  let attempts = 0;
  stadium.services.host.settlements.push(async (trx) => {
    await trx
      .insertInto('server_values')
      .values({ name: `prize-${++attempts}`, value: '' })
      .execute();
    if (attempts === 1) throw new Error('The disk is full.');
  });
  await stadium.playOut();
  await stadium.clock.run(5000);
  expect(await stadium.db.selectFrom('server_values').select('name').execute()).toEqual([{ name: 'prize-2' }]);
});

test('a match keeps its own tuning when the file changes', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.clock.run(30_000);
  const shown = stadium.record;
  stadium.kill();
  const changed = structuredClone(readTuning());
  changed.stoppage.periods[1] += 3;
  await stadium.restart(changed);
  await stadium.playOut();
  expectToContinue(stadium.record, shown);
  expect((await stadium.verified()).tuning).toEqual(readTuning());
});

async function upgradeEngine(stadium: Stadium) {
  await stadium.db.updateTable('setups').set({ engine_version: 0 }).execute();
  await stadium.restart();
}

test('after a clean stop a new engine goes on from the checkpoint, and the match says it cannot be verified', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.clock.run(30_500);
  const shown = stadium.record;
  await stadium.services.host.close();
  await upgradeEngine(stadium);
  expect([stadium.record, stadium.facts.rewound]).toEqual([shown, false]);
  await stadium.clock.run(5000);
  const later = stadium.record;
  stadium.kill();
  await stadium.restart();
  await stadium.playOut();
  expectToContinue(stadium.record, later);
  await expect(stadium.verified()).rejects.toThrow('upgraded during this match');
});

test('after a crash a new engine goes back to half-time, and says so', async () => {
  const stadium = await Stadium.kickedOff();
  await stadium.runUntil(() => stadium.facts.wait?.kind === 'break');
  const halfTime = stadium.record;
  await stadium.clock.run(30_000);
  stadium.kill();
  await upgradeEngine(stadium);
  expect([stadium.record, stadium.facts.rewound]).toEqual([halfTime, true]);
  await stadium.playOut();
  expect(stadium.record.events.at(-1)?.type).toBe('full-time');
});

test('a fault in the engine ends that match at what was shown', async () => {
  const stadium = await Stadium.kickedOff();
  stadium.match.broadcastTo({ tell: () => {}, close: () => {} });
  await stadium.clock.run(10_500);
  const shown = stadium.record;
  Object.assign((stadium.match.stage as Playback).match, { teams: null });
  await stadium.clock.run(1000);
  expect(stadium.facts.status).toBe('finished');
  expectToContinue(stadium.record, shown);
  await expect(stadium.verified()).rejects.toThrow('abandoned');
});

test('a match so broken that it cannot be abandoned stands still, and the clock goes on for the rest', async () => {
  const stadium = await Stadium.kickedOff();
  const { lease } = stadium.services.host;
  Object.assign((stadium.match.stage as Playback).match, { teams: null, setup: null });
  await stadium.clock.run(15_000);
  expect([stadium.facts.status, lease.held]).toEqual(['live', true]);
});

test('a lobby leaves memory when idle, keeps its choices, and is deleted after a week', async () => {
  const stadium = await Stadium.open();
  await stadium.send('home', { type: 'instruct', levers: { line: -2 } });
  await stadium.clock.run(21_000);
  expect(stadium.services.host.peek(stadium.id)).toBeUndefined();
  expect((await stadium.services.host.open(stadium.id)).bench('home', '').desk?.plan.levers.line).toBe(-2);
  stadium.kill();
  stadium.clock.skip(8 * 86_400_000);
  await expect(stadium.restart()).rejects.toMatchObject({ status: 404 });
});
