import type { Logger } from 'pino';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { isSharingTime, reportLoad } from '../spare-time.ts';
import type { MatchRow, Store } from '../store/tables.ts';
import { readFixture, readJournal, readMatch } from './archive.ts';
import { Attendance } from './attendance.ts';
import { setOwner } from './claims.ts';
import type { Clock } from './clock.ts';
import { Elsewhere } from './elsewhere.ts';
import type { Fixture } from './fixture.ts';
import { FULL_HOUSE, nextOnGrid } from './grid.ts';
import { handOverInGroups } from './handover.ts';
import { Journal } from './journal.ts';
import { Lease, RENEWAL_MS } from './lease.ts';
import { Ledger, type Settlement } from './ledger.ts';
import { recover } from './recovery.ts';
import { LEAVING, Roster } from './roster.ts';
import { type MatchGround, RunningMatch } from './running-match.ts';
import { Alarm, Scheduler } from './scheduler.ts';
import { uniform } from './standing.ts';
import { CROWD } from './starter.ts';
import { Sweeper } from './sweeper.ts';
import type { Tunings } from './tunings.ts';

export interface HostOptions extends Pick<MatchGround, 'commandsPerSide' | 'arrangeRematch' | 'settled' | 'meter'> {
  /** Differs from every other process's, past or present. */
  id: string;
  /** Whether other processes share the store. */
  clustered: boolean;
  db: Store;
  /** A connection of the lease's own, so that no queue of writes can hold up a renewal. */
  leaseDb?: Store;
  clock: Clock;
  tunings: Tunings;
  log: Logger;
}

/** The matches that this process holds, and the lease under which it holds them. */
export class MatchHost {
  readonly scheduler: Scheduler;
  readonly settlements: Settlement[] = [];
  readonly lease: Lease;
  readonly roster: Roster;
  readonly sweeper: Sweeper;
  /** It is about to close, and takes no match that another process could. */
  leaving = false;
  closing = false;
  private readonly journal: Journal;
  private readonly ground: MatchGround;
  private readonly held = new Map<string, RunningMatch>();
  private readonly loading = new Map<string, Promise<RunningMatch>>();
  private readonly placed = new Set<string>();
  private readonly heartbeat = new Alarm(() => this.beat());

  constructor(private readonly options: HostOptions) {
    const { id, db, leaseDb = db, clock, log, clustered, meter } = options;
    this.scheduler = new Scheduler(clock, () => this.load >= CROWD && this.load <= FULL_HOUSE && !isSharingTime());
    this.lease = new Lease(id, leaseDb, clock, {
      load: () => (this.leaving ? LEAVING : this.load),
      lapsed: (endedAt) => {
        if (this.held.size > 0) meter.lapsed();
        for (const match of this.held.values()) match.custody.lapse(endedAt);
      },
    });
    this.journal = new Journal(db);
    this.roster = new Roster(db, clock, this.lease, clustered);
    this.sweeper = new Sweeper(db, log, this);
    this.ground = {
      ...options,
      scheduler: this.scheduler,
      lease: this.lease,
      load: () => this.load,
      vacated: (id) => this.held.delete(id),
    };
  }

  /** How many matches are in memory, or have been placed here and are loading. */
  get load(): number {
    return this.held.size + this.placed.size;
  }

  /** Alone and idle, a server writes nothing. Its lease runs out, and is taken up again with the next match. */
  get needsLease(): boolean {
    return this.roster.clustered || this.held.size > 0;
  }

  /** Resolves once the matches that were under way are running again. */
  async start(): Promise<void> {
    if (this.roster.clustered) await this.lease.renew();
    this.scheduler.set(this.heartbeat, this.options.clock.now() + RENEWAL_MS);
    await this.sweeper.sweep();
  }

  /** Only if it is in memory, and no other process can have taken it. */
  peek(id: string): RunningMatch | undefined {
    const match = this.held.get(id);
    return match && !this.isInDoubt(match) ? match : undefined;
  }

  holds(id: string): boolean {
    return this.held.has(id) || this.loading.has(id);
  }

  /** Throws `Elsewhere` if the match is another process's. */
  async open(id: string): Promise<RunningMatch> {
    if (this.closing) throw new Elsewhere();
    const match = this.held.get(id);
    if (match) {
      if (this.isInDoubt(match)) await match.custody.inTurn(async () => {});
      match.custody.touch();
      return match;
    }
    const loading =
      this.loading.get(id) ??
      this.take(id).finally(() => {
        this.loading.delete(id);
        this.placed.delete(id);
      });
    this.loading.set(id, loading);
    return loading;
  }

  /** Shows a manager's new name in the matches that people have open. */
  rename(manager: Manager): void {
    for (const match of this.held.values()) match.rename(manager);
  }

  /** In a cluster, call it before `close`, while requests are still served. It never rejects. */
  async leave(announce: () => void): Promise<void> {
    const { db, clock, log } = this.options;
    this.leaving = true;
    try {
      await this.lease.renew();
      const live = [...this.held.values()].filter(({ custody }) => custody.situation.standing.status === 'live');
      await handOverInGroups({ db, clock, roster: this.roster, announce }, live);
    } catch (err) {
      log.error({ err }, 'Matches cannot be handed over');
    }
  }

  /** Stops every clock where it stands, so that the next owner loses nothing. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled([this.sweeper.idle(), ...this.loading.values()]);
    this.scheduler.stop();
    await Promise.allSettled([...this.held.values()].map((match) => match.custody.release()));
    await Promise.allSettled([this.lease.end()]);
  }

  private isInDoubt(match: RunningMatch): boolean {
    return this.roster.clustered && (!this.lease.held || match.custody.isStopped);
  }

  /** A match that nobody has ever held goes to the process with the least to do. Naming one claims nothing. */
  private async place(row: MatchRow): Promise<void> {
    const { db } = this.options;
    const named = this.roster.able.find(({ id }) => id === row.owner);
    if (named) throw new Elsewhere(named);
    const lighter = row.owner === this.lease.id ? null : this.roster.lighterThan(this.load);
    if (lighter) throw new Elsewhere((await setOwner(db, row, lighter.id, 0)) ? lighter : null);
    this.placed.add(row.id);
  }

  /** Another engine can go on only from a checkpoint, so a match stays with its own while any process has it. */
  private deferToOwnEngine(row: MatchRow, { engineVersion }: Fixture): void {
    if (row.status !== 'live' || engineVersion === ENGINE_VERSION) return;
    const peer = this.roster.staying.find(({ engine_version }) => engine_version === engineVersion);
    if (peer) throw new Elsewhere(peer);
  }

  private async take(id: string): Promise<RunningMatch> {
    const { db, clock, tunings, log, meter } = this.options;
    const row = await readMatch(db, id);
    if (row.owner !== this.lease.id) this.sweeper.unrecovered.delete(id);
    await this.lease.hold();
    if (row.epoch === 0) await this.place(row);
    const shownUntil = row.epoch === 0 ? null : await this.roster.oust(row.owner);
    const [heir] = this.leaving && row.owner !== this.lease.id ? this.roster.staying : [];
    if (heir) throw new Elsewhere(heir);
    const standing = uniform(JSON.parse(row.standing));
    const stored = { fixture: await readFixture(db, row), standing };
    this.deferToOwnEngine(row, stored.fixture);
    if (row.due) this.sweeper.unrecovered.add(id);
    const claim = { id, epoch: row.epoch + 1, revision: row.revision };
    const { regainedAt } = this.lease;
    if (!(await setOwner(db, row, this.lease.id, claim.epoch))) throw new Elsewhere();

    const horizon = shownUntil ?? standing.anchor.at;
    const journal = await readJournal(db, id);
    const { fault, ...recovered } = await recover(db, tunings, stored, journal, horizon);
    const attendance = new Attendance();
    for (const side of [0, 1] as const) if (standing.ready[side]) attendance.see(side, clock.now());
    const ledger = new Ledger(db, this.journal, this.settlements, claim, journal.length);
    const match = new RunningMatch(this.ground, ledger, { attendance, ...recovered }, journal);
    this.held.set(id, match);
    this.placed.delete(id);
    this.sweeper.unrecovered.delete(id);
    if (fault) match.custody.fail(fault);
    match.custody.interrupt(horizon, recovered.fixture === stored.fixture ? undefined : recovered.fixture);
    if (regainedAt !== this.lease.regainedAt) match.custody.lapse(horizon);
    if (row.due && row.epoch > 0) {
      meter.tookOver(row.owner === null ? 'handover' : 'failover');
      log.info({ match: id, from: row.owner }, 'A match was taken over');
    }
    await match.custody.inTurn(async () => {});
    return match;
  }

  private beat(): void {
    const { clock, log } = this.options;
    this.scheduler.set(this.heartbeat, nextOnGrid(clock.now(), RENEWAL_MS));
    reportLoad(this.load);
    if (this.needsLease) this.lease.renew().catch((err) => log.error({ err }, 'The lease cannot be renewed'));
  }
}
