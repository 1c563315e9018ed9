import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { RefusalError } from '../../shared/languages/refusal.ts';
import { sha256 } from '../platform/crypto.ts';
import { nextOnGrid } from '../platform/grid.ts';
import { sharedCall } from '../platform/queue.ts';
import { Alarm } from '../platform/scheduler.ts';
import { isSqlite } from '../platform/store/dialect.ts';
import { isOutage } from '../platform/store/outage.ts';
import type { Store } from '../platform/store/tables.ts';
import { orphanFinder } from './claims.ts';
import { SWEEP_MS } from './lease.ts';
import type { Owned, Owner } from './owner.ts';

const RETRY_FAILED_MS = 10_000;
/**
 * Enough to share SQLite's flushes, or to overlap PostgreSQL's round trips. And few enough to leave the event loop, and
 * some connections, free for the matches that are running.
 */
const AT_ONCE = { sqlite: 64, postgres: 6 };
const ORDER_KEY_LENGTH = 8;

/** Finds the rows that should be running and have no owner, and has this process take them. */
export class Sweeper {
  /** Resolves once a sweep that began after this call is over. It never rejects. */
  readonly sweep = sharedCall(() => this.sweepOnce());
  private readonly findOrphans: (db: Store) => Promise<string[]>;
  private readonly failedUntil = new Map<string, number>();
  private readonly alarm = new Alarm(() => void this.sweep());

  constructor(
    private readonly db: Store,
    private readonly log: Logger,
    private readonly owner: Owner<Owned>,
  ) {
    this.findOrphans = orphanFinder(owner.kind.table);
  }

  private async sweepOnce(): Promise<void> {
    const { kind, local } = this.owner;
    if (local.closing) return;
    try {
      const wanted = (await kind.check?.(this.owner.all)) ?? [];
      if (!local.leaving) await this.takeAll([...wanted, ...(await this.findOrphans(this.db))]);
    } catch (err) {
      this.log.error({ err }, `Cannot look for ${kind.table} without an owner`);
    }
    local.scheduler.set(this.alarm, nextOnGrid(local.scheduler.clock.now(), SWEEP_MS));
  }

  private async takeAll(orphans: string[]): Promise<void> {
    const { local, unloaded } = this.owner;
    const ids = new Set([...orphans, ...unloaded]);
    // Each process goes through them in an order of its own, so they share the work with no coordination.
    const queue = [...ids].map((id) => sha256(local.lease.id + id).slice(0, ORDER_KEY_LENGTH) + id).sort();
    const work = async (): Promise<void> => {
      for (let next = queue.pop(); next && !local.closing; next = queue.pop()) {
        await this.take(next.slice(ORDER_KEY_LENGTH));
      }
    };
    const atOnce = isSqlite(this.db) ? AT_ONCE.sqlite : AT_ONCE.postgres;
    await Promise.all(Array.from({ length: Math.min(atOnce, queue.length) }, work));
  }

  private async take(id: string): Promise<void> {
    const { kind, local, unloaded } = this.owner;
    const { clock } = local.scheduler;
    if (clock.now() < (this.failedUntil.get(id) ?? 0)) return;
    this.failedUntil.delete(id);
    await this.owner.open(id).catch((err) => {
      if (err instanceof RefusalError && err.code === 'not-found') unloaded.delete(id);
      if (err instanceof RefusalError) return;
      this.log.error({ err, table: kind.table, id }, 'A match or a cup cannot be recovered');
      if (!isOutage(err)) this.failedUntil.set(id, clock.now() + RETRY_FAILED_MS);
    });
    await nextTurn();
  }
}
