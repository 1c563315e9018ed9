import { LocalPresence, type Presence } from '@colyseus/core';
import type { Logger } from 'pino';
import type { Tuning } from '../../shared/engine/tuning.ts';
import type { PushServiceRule } from '../notifications/push-services.ts';
import type { Clock } from '../platform/clock.ts';
import { derive } from '../platform/crypto.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { Limits } from '../platform/limits.ts';
import { Links } from '../platform/links.ts';
import { type Meter, UNMETERED } from '../platform/meter.ts';
import { PubSub } from '../platform/pubsub.ts';
import { Quotas } from '../platform/quotas/quotas.ts';
import type { RedisLink } from '../platform/redis.ts';
import { Scheduler } from '../platform/scheduler.ts';
import type { Settings } from '../platform/settings.ts';
import { secretFor, storedSecret } from '../platform/store/secret.ts';
import type { Store } from '../platform/store/tables.ts';
import { createYield, type Yield } from '../platform/yield.ts';

/** The outside world, parts of which a test replaces. */
export interface Environment {
  settings: Settings;
  db: Store;
  clock: Clock;
  log: Logger;
  tuning: Tuning;
  leaseDb?: Store;
  urgentDb?: Store;
  redis?: RedisLink;
  meter?: Meter;
  pushServiceOf?: PushServiceRule;
}

export interface PlatformLayer extends Pick<Environment, 'settings' | 'db' | 'clock' | 'log'> {
  urgentDb: Store;
  meter: Meter;
  secret: string;
  /** What the processes of a cluster know each other by. Null for a lone server. */
  clusterSecret: string | null;
  scheduler: Scheduler;
  yieldTurn: Yield;
  presence: Presence;
  pubsub: PubSub;
  jobs: Jobs;
  limits: Limits;
  quotas: Quotas;
  links: Links;
}

export async function createPlatform(environment: Environment): Promise<PlatformLayer> {
  const { settings, db, urgentDb = db, clock, log, redis, meter = UNMETERED } = environment;
  const secret = await secretFor(db, settings.secret);
  const clusterSecret = settings.cluster ? await storedSecret(db) : null;
  const scheduler = new Scheduler(clock);
  const yieldTurn = createYield();
  const presence = redis?.presence ?? new LocalPresence();
  const pubsub = new PubSub(presence, `dugout:${derive(clusterSecret ?? '', 'pubsub', '')}`);
  const jobs = new Jobs({ db, scheduler, yieldTurn, log, meter });
  const limits = new Limits(settings.rateLimits, redis?.client);
  const quotas = new Quotas(limits, clock, secret);
  const links = new Links(settings);
  const given = { settings, db, urgentDb, clock, log, meter };
  return { ...given, secret, clusterSecret, scheduler, yieldTurn, presence, pubsub, jobs, limits, quotas, links };
}
