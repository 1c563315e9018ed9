import type { Logger } from 'pino';
import { nextOnGrid } from '../grid.ts';
import type { Meter } from '../meter.ts';
import { Alarm, type Scheduler } from '../scheduler.ts';
import { isOutage } from '../store/outage.ts';
import { prepared } from '../store/prepared.ts';
import type { Store } from '../store/tables.ts';
import type { Yield } from '../yield.ts';
import { claimJob, type JobName, scheduleJob } from './schedule.ts';

const POLL_MS = 1000;
const BATCH = 100;
/** The wait before each new attempt at a job that threw. After the last, it is set aside until the next start. */
export const RETRY_DELAYS_MS = [1000, 5000, 30_000, 300_000];

/** Runs once the job's transaction is committed. A crash may skip it. */
export type AfterCommit = () => void | Promise<void>;

/** Runs in the transaction that removes the job, so it takes effect once. It must use only `trx`. */
export type JobHandler = (trx: Store, subject: string) => Promise<AfterCommit | undefined>;

export interface JobsDeps {
  db: Store;
  scheduler: Scheduler;
  yieldTurn: Yield;
  log: Logger;
  meter: Pick<Meter, 'jobSetAside'>;
}

/** Only the kinds that this release knows, since a newer one may share the store during an upgrade. */
const selectNext = prepared((db, { kinds }: { kinds: string[] }) =>
  db
    .selectFrom('jobs')
    .select(['kind', 'subject', 'due_at'])
    .where('due_at', 'is not', null)
    .where('kind', 'in', kinds)
    .orderBy('due_at')
    .limit(BATCH),
);

/** Work that is due at a time and must survive a crash. Any process may run any job. */
export class Jobs {
  private readonly handlers = new Map<string, JobHandler>();
  private readonly recurring: string[] = [];
  private readonly alarm = new Alarm(() => this.track(this.poll()));
  private readonly running = new Set<Promise<void>>();
  private closed = false;
  private moreIsDue = false;

  constructor(private readonly deps: JobsDeps) {}

  handle(kind: string, handler: JobHandler): void {
    this.handlers.set(kind, handler);
  }

  /** Runs `task` in one process, after each start and then at this interval. It runs outside any transaction. */
  repeat(kind: string, everyMs: number, task: AfterCommit): void {
    this.recurring.push(kind);
    this.handle(kind, async (trx, subject) => {
      await scheduleJob(trx, { kind, subject }, this.date + everyMs);
      return task;
    });
  }

  /** A job that was set aside is tried again, since a restart or a new release may have removed the cause. */
  async start(): Promise<void> {
    await this.deps.db.transaction().execute(async (trx) => {
      await trx.updateTable('jobs').set({ due_at: this.date, failures: 0 }).where('due_at', 'is', null).execute();
      for (const kind of this.recurring) await scheduleJob(trx, { kind, subject: '' }, this.date);
    });
    this.alarm.ring();
  }

  /** Runs the job now if it is due, without waiting for the next poll. False if it failed, and will be tried again. */
  async run(job: JobName): Promise<boolean> {
    const { db, log } = this.deps;
    const handler = this.handlers.get(job.kind) as JobHandler;
    try {
      const afterCommit = await db
        .transaction()
        .execute(async (trx) => ((await claimJob(trx, job, this.date)) ? handler(trx, job.subject) : undefined));
      if (afterCommit) this.track(Promise.resolve().then(afterCommit));
      return true;
    } catch (err) {
      log.error({ err, job }, 'A job failed');
      if (!isOutage(err)) await this.postpone(job).catch((err) => log.error({ err, job }, 'A job cannot be postponed'));
      return false;
    }
  }

  /** For a long task that runs as a chain of jobs. Call it after each, so that the next need not wait a second. */
  pollAgain(): void {
    this.moreIsDue = true;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.deps.scheduler.discard(this.alarm);
    while (this.running.size > 0) await Promise.all(this.running);
  }

  private get date(): number {
    return this.deps.scheduler.clock.date();
  }

  private track(work: Promise<void>): void {
    const tracked = work
      .catch((err) => (this.closed ? undefined : this.deps.log.error({ err }, 'Background work failed')))
      .finally(() => this.running.delete(tracked));
    this.running.add(tracked);
  }

  private async poll(): Promise<void> {
    const { db, scheduler, yieldTurn } = this.deps;
    let nextAt = nextOnGrid(scheduler.clock.now(), POLL_MS);
    let failed = false;
    this.moreIsDue = false;
    try {
      const { rows } = await selectNext(db, { kinds: [...this.handlers.keys()] });
      for (const { kind, subject, due_at } of rows) {
        const waitMs = (due_at as number) - this.date;
        if (waitMs > 0 || this.closed) {
          nextAt = Math.min(nextAt, scheduler.clock.now() + waitMs);
          return;
        }
        failed = !(await this.run({ kind, subject })) || failed;
        await yieldTurn();
      }
      if (rows.length === BATCH && !failed) nextAt = scheduler.clock.now();
    } finally {
      if (this.moreIsDue && !failed && !this.closed) this.alarm.ring();
      else if (!this.closed) scheduler.set(this.alarm, nextAt);
    }
  }

  private async postpone(job: JobName): Promise<void> {
    const { db, log, meter } = this.deps;
    const row = await db
      .selectFrom('jobs')
      .select(['id', 'failures'])
      .where((columns) => columns.and(job))
      .executeTakeFirst();
    if (!row) return;
    const delayMs = RETRY_DELAYS_MS.at(row.failures);
    const next = { failures: row.failures + 1, due_at: delayMs === undefined ? null : this.date + delayMs };
    await db.updateTable('jobs').set(next).where('id', '=', row.id).execute();
    if (next.due_at !== null) return;
    meter.jobSetAside();
    log.error({ job }, 'A job keeps failing, and is set aside until the next start');
  }
}
