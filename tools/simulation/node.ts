import { LocalPresence } from '@colyseus/core';
import { pino } from 'pino';
import { matchKind } from '../../server/matches/running/match-kind.ts';
import { Settlements } from '../../server/matches/storage/settlements.ts';
import type { Tunings } from '../../server/matches/storage/tunings.ts';
import { LocalProcess } from '../../server/ownership/local-process.ts';
import { Jobs } from '../../server/platform/jobs/jobs.ts';
import type { Meter } from '../../server/platform/meter.ts';
import { PubSub } from '../../server/platform/pubsub.ts';
import { Scheduler } from '../../server/platform/scheduler.ts';
import type { FaultyProcess } from './faulty-process.ts';

const log = pino({ level: 'silent' });

/** The parts of a server that own matches, on a faulty process. No message reaches another, as when Redis is away. */
export function createNode(id: string, process: FaultyProcess, tunings: Tunings, meter: Meter) {
  const { db } = process;
  const scheduler = new Scheduler(process);
  const pubsub = new PubSub(new LocalPresence(), 'simulation');
  const jobs = new Jobs({ db, scheduler, log, meter, yieldTurn: async () => {} });
  const settlements = new Settlements(jobs);
  const local = new LocalProcess({ id, clustered: true, db, scheduler, pubsub, log, meter });
  const { lease, peers } = local;
  const matches = local.own(
    matchKind({
      db,
      urgentDb: db,
      scheduler,
      lease,
      peers,
      tunings,
      settlements,
      log,
      meter,
      commandsPerSide: 1000,
      hooks: { onCommand: async (_, clock) => ({ clock }), onArrival: () => () => {} },
    }),
  );
  return { process, log, pubsub, local, jobs, settlements, matches };
}

export type Node = ReturnType<typeof createNode>;
