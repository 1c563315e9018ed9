import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Manager } from '../../shared/protocol/managers.ts';
import { unavailable } from '../refusal.ts';
import type { Store } from '../store/tables.ts';
import { readFixture, readJournal, readMatch } from './archive.ts';
import { Attendance } from './attendance.ts';
import { claim, clearOut, findOrphans } from './claims.ts';
import type { Clock } from './clock.ts';
import { Lease, RENEWAL_MS } from './lease.ts';
import { Ledger, type Settlement } from './ledger.ts';
import { recover } from './recovery.ts';
import { type MatchGround, RunningMatch } from './running-match.ts';
import { Alarm, Scheduler } from './scheduler.ts';
import type { Standing } from './standing.ts';
import type { Tunings } from './tunings.ts';

const CLEAR_OUT_MS = 3_600_000;
const FAILED_RECOVERY_MS = 10_000;

export interface HostOptions extends Pick<MatchGround, 'commandsPerSide' | 'arrangeRematch'> {
  db: Store;
  clock: Clock;
  tunings: Tunings;
  log: Logger;
}

/** The matches that this process holds, and the lease under which it holds them. */
export class MatchHost {
  readonly scheduler: Scheduler;
  readonly settlements: Settlement[] = [];
  readonly lease: Lease;
  private readonly ground: MatchGround;
  private readonly held = new Map<string, RunningMatch>();
  private readonly loading = new Map<string, Promise<RunningMatch>>();
  /** Claimed, but not yet running. If that fails, they are no orphans, and nobody else will try. */
  private readonly unrecovered = new Set<string>();
  private readonly heartbeat = new Alarm(() => this.beat());
  private sweeping: Promise<void> | null = null;
  private sweepAt = 0;
  private clearOutAt = 0;
  private closing = false;

  constructor(private readonly options: HostOptions) {
    const { db, clock } = options;
    this.scheduler = new Scheduler(clock);
    this.lease = new Lease(db, clock, (endedAt) => {
      for (const match of this.held.values()) match.custody.interrupt(endedAt);
    });
    this.ground = { ...options, scheduler: this.scheduler, lease: this.lease, vacated: (id) => this.held.delete(id) };
  }

  /** Resolves once the matches that were under way are running again. */
  async start(): Promise<void> {
    this.beat();
    await this.sweeping;
  }

  /** Only if it is in memory. */
  peek(id: string): RunningMatch | undefined {
    return this.held.get(id);
  }

  async open(id: string): Promise<RunningMatch> {
    if (this.closing) throw unavailable();
    const match = this.held.get(id);
    if (match) {
      match.custody.touch();
      return match;
    }
    const loading = this.loading.get(id) ?? this.load(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  /** Shows a manager's new name in the matches that people have open. */
  rename(manager: Manager): void {
    for (const match of this.held.values()) match.rename(manager);
  }

  /** Stops every clock where it stands, so that the next owner loses nothing. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled([this.sweeping, ...this.loading.values()]);
    this.scheduler.stop();
    await Promise.allSettled([...this.held.values()].map((match) => match.custody.release()));
  }

  private async load(id: string): Promise<RunningMatch> {
    const { db, clock, tunings } = this.options;
    const row = await readMatch(db, id);
    await this.lease.hold();
    const claimed = await claim(db, row, this.lease.id, clock.now());
    if (!claimed) throw unavailable();
    if (row.due) this.unrecovered.add(id);
    const standing: Standing = JSON.parse(row.standing);
    const horizon = claimed.horizon ?? standing.anchor.at;
    const stored = { fixture: await readFixture(db, row), standing };
    const journal = await readJournal(db, id);
    const { fault, ...recovered } = await recover(db, tunings, stored, journal, horizon);
    const attendance = new Attendance();
    for (const side of [0, 1] as const) if (standing.ready[side]) attendance.see(side, clock.now());

    const ledger = new Ledger(
      db,
      this.settlements,
      { id, epoch: claimed.epoch, revision: row.revision },
      journal.length,
    );
    const match = new RunningMatch(this.ground, ledger, { ...recovered, attendance }, journal);
    this.held.set(id, match);
    this.unrecovered.delete(id);
    if (fault) match.custody.fail(fault);
    match.custody.interrupt(horizon, recovered.fixture === stored.fixture ? undefined : recovered.fixture);
    await match.custody.inTurn(async () => {});
    return match;
  }

  private beat(): void {
    const { clock, log } = this.options;
    this.scheduler.set(this.heartbeat, clock.now() + RENEWAL_MS);
    // An idle server writes nothing. Its lease runs out, and is taken up again with the next match.
    if (this.held.size > 0) this.lease.renew().catch((err) => log.error({ err }, 'The lease cannot be renewed'));
    if (this.closing || clock.now() < this.sweepAt) return;
    this.sweeping ??= this.sweep()
      .catch((err) => log.error({ err }, 'Cannot look for matches without an owner'))
      .finally(() => {
        this.sweeping = null;
      });
  }

  private async sweep(): Promise<void> {
    const { db, clock, log } = this.options;
    for (const id of [...(await findOrphans(db, this.lease.id)), ...this.unrecovered]) {
      if (this.closing) return;
      await this.open(id).catch((err) => {
        log.error({ err, match: id }, 'A match cannot be recovered');
        this.sweepAt = clock.now() + FAILED_RECOVERY_MS;
      });
      await nextTurn();
    }
    if (clock.now() < this.clearOutAt) return;
    this.clearOutAt = clock.now() + CLEAR_OUT_MS;
    await clearOut(db, clock.now(), (id) => this.held.has(id) || this.loading.has(id));
  }
}
