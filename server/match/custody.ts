import type { Logger } from 'pino';
import { type Refused, unavailable } from '../refusal.ts';
import { Audience, type News } from './audience.ts';
import { Elsewhere } from './elsewhere.ts';
import type { Fixture } from './fixture.ts';
import type { Lease } from './lease.ts';
import type { Ledger } from './ledger.ts';
import type { Meter } from './meter.ts';
import { Playback } from './playback.ts';
import { abandon, afterOutage, anchored, nextHandOverAt } from './referee.ts';
import { Alarm, NEVER, type Scheduler } from './scheduler.ts';
import type { Amendment, Situation } from './situation.ts';
import { Starter } from './starter.ts';
import { enact, nextRunAt, runClock } from './timekeeper.ts';
import type { Tunings } from './tunings.ts';

const RETRY_MS = 500;
const STUCK_MS = 60_000;
/** A lobby or a finished match that nobody has open leaves memory after this long. */
const IDLE_MS = 20_000;

/** What a process gives each match that it owns. */
export interface Ground {
  scheduler: Scheduler;
  lease: Lease;
  tunings: Tunings;
  log: Logger;
  meter: Meter;
  /** How many matches it holds. */
  load(): number;
  /** The match is no longer held here. */
  vacated(id: string): void;
}

/**
 * Keeps one match running in one process. Writes take turns, the clock stands while one is under way, and nothing
 * takes effect until it is stored.
 */
export class Custody {
  readonly audience: Audience;
  closed = false;
  private readonly alarm = new Alarm(() => this.ring());
  private readonly starter: Starter;
  private turns: Promise<unknown> = Promise.resolve();
  private turnsWaiting = 0;
  /** A write whose outcome is unknown. Nothing else happens until it is known to be stored. */
  private unsure: Amendment | null = null;
  private outage: { since: number; fixture?: Fixture } | null = null;
  private failed = false;
  private retryAt = 0;
  private runAt = NEVER;
  private tellAt = NEVER;
  private idleAt = NEVER;

  constructor(
    private readonly ground: Ground,
    private readonly ledger: Ledger,
    readonly situation: Situation,
    /** Told of each amendment as it takes effect. */
    private readonly onEnacted: (amendment: Amendment) => void,
  ) {
    this.audience = new Audience(ground.log);
    this.starter = new Starter(ground.load);
  }

  get now(): number {
    return this.ground.scheduler.clock.now();
  }

  get isStopped(): boolean {
    return this.unsure !== null || this.outage !== null;
  }

  /** Runs `task` alone, with the clock up to date before and after it. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    this.turnsWaiting++;
    const turn = this.turns.then(async () => {
      try {
        await this.catchUp();
        const value = await task();
        // What the task stored stands, even if what follows from it must wait.
        await this.catchUp().catch(() => {});
        return value;
      } finally {
        this.turnsWaiting--;
        this.setAlarm();
      }
    });
    this.turns = turn.catch(() => {});
    return turn;
  }

  /** Only within a turn. */
  async commit(amendment: Amendment): Promise<void> {
    if (amendment.standing.anchor !== this.situation.standing.anchor) this.starter.heldUntil = null;
    let owned: boolean;
    const startedAt = this.now;
    try {
      owned = await this.ledger.write(amendment, this.situation);
    } catch (err) {
      if (!this.unsure) this.ground.log.error({ err, match: this.situation.fixture.id }, 'A match cannot be stored');
      this.unsure = amendment;
      this.outage ??= { since: startedAt };
      throw this.stall();
    }
    this.unsure = null;
    if (!owned) {
      this.close();
      throw new Elsewhere();
    }
    this.onEnacted(amendment);
    try {
      this.tell(enact(this.situation, amendment, this.ground.tunings));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Only within a turn. A hold only saves work, so it must not change how anything is judged. */
  async endHold(): Promise<void> {
    if (this.starter.heldUntil === null) return;
    this.starter.heldUntil = this.now;
    await this.catchUp();
  }

  /** Shows what is due now, unless a write is under way. */
  advance(): void {
    if (this.closed || this.turnsWaiting > 0) return;
    if (this.now < this.retryAt || (this.ground.lease.held && !this.isStopped && !this.nextWrite())) {
      this.setAlarm();
    } else {
      // A failure has been logged, and the alarm will try again.
      this.inTurn(async () => {}).catch(() => {});
    }
  }

  /** The clock stood still from `since`, and must be anchored afresh before it goes on. */
  interrupt(since: number, fixture?: Fixture): void {
    const { status, wait } = this.situation.standing;
    if (status === 'live' || wait) this.outage ??= { since, fixture };
  }

  /** The lease ran out, so the match may be another's by now. Whatever its state, only a write can tell. */
  lapse(since: number): void {
    this.outage ??= { since };
    this.setAlarm();
  }

  /** The engine has thrown, and its state cannot be trusted after that. */
  fail(err: unknown): void {
    this.ground.log.error({ err, match: this.situation.fixture.id }, 'A match failed, and is abandoned');
    if (!this.failed) this.ground.meter.abandoned();
    this.failed = true;
  }

  tell(news: News): void {
    if (news === 'stop' || news === 'update' || news === 'fixture') this.tellAt = NEVER;
    this.audience.tell(news);
  }

  /** For news that can wait, so that a crowd arriving does not cost a patch each. */
  tellWithin(delayMs: number): void {
    this.tellAt = Math.min(this.tellAt, this.now + delayMs);
    this.setAlarm();
  }

  /** Someone has asked for the match, so it stays in memory a while longer. */
  touch(): void {
    this.idleAt = NEVER;
    this.setAlarm();
  }

  /** Stops the clock exactly where it is, for the next owner. */
  async release(): Promise<void> {
    await this.inTurn(async () => {
      const { stage, standing } = this.situation;
      if (stage instanceof Playback || standing.wait) {
        const checkpoint = stage instanceof Playback ? { match: stage.match, shown: stage.shown } : undefined;
        await this.commit({ standing: anchored(this.situation, this.now), checkpoint, release: true });
      }
      this.close();
    }).finally(() => this.close());
  }

  /** Only within a turn. */
  async erase(): Promise<void> {
    const erased = await this.ledger.erase();
    this.close();
    if (!erased) throw new Elsewhere();
  }

  private close(): void {
    if (this.closed) return;
    this.closed = true;
    this.ground.scheduler.discard(this.alarm);
    this.ground.vacated(this.situation.fixture.id);
    this.audience.dismiss();
  }

  private stall(): Refused {
    this.retryAt = this.now + RETRY_MS;
    return unavailable();
  }

  private async catchUp(): Promise<void> {
    for (;;) {
      if (this.closed) throw new Elsewhere();
      if (!this.ground.lease.held) {
        await this.ground.lease.renew().catch(() => Promise.reject(this.stall()));
        continue;
      }
      const write = this.unsure ?? this.restart() ?? this.nextWrite();
      if (!write) return;
      await this.commit(write);
    }
  }

  private restart(): Amendment | null {
    const { outage, situation, now } = this;
    if (!outage) return null;
    this.outage = null;
    for (const side of [0, 1] as const) {
      if (situation.standing.status === 'live' && !situation.standing.delegated[side])
        situation.attendance.see(side, now);
    }
    if (situation.standing.status === 'live' && situation.standing.wait) situation.attendance.expectBack(now);
    return { standing: this.starter.restart(afterOutage(situation, outage.since, now)), fixture: outage.fixture };
  }

  private nextWrite(): Amendment | null {
    if (!this.failed) {
      try {
        // The process may have been frozen since it last looked at its lease.
        const now = Math.min(this.now, this.ground.lease.until);
        const due = runClock(this.situation, this.ground.tunings, now, (news) => this.tell(news));
        return this.starter.timed(due, this.situation.standing, now);
      } catch (error) {
        this.fail(error);
      }
    }
    return this.situation.standing.status === 'finished' ? null : this.abandonment();
  }

  /** If even what was shown cannot be read, the match stands still, and the process goes on. */
  private abandonment(): Amendment | null {
    try {
      return abandon(this.situation, this.now);
    } catch (err) {
      this.ground.log.error({ err, match: this.situation.fixture.id }, 'A match cannot be abandoned');
      this.retryAt = this.now + STUCK_MS;
      return null;
    }
  }

  private ring(): void {
    const { now } = this;
    const lateMs = now - this.runAt;
    if (lateMs >= 0 && this.situation.standing.status === 'live') this.ground.meter.ran(lateMs);
    if (now >= this.idleAt && this.turnsWaiting === 0) this.close();
    if (now >= this.tellAt) this.tell('update');
    this.advance();
  }

  private nextRunAt(now: number): number {
    if (this.failed) return this.situation.standing.status === 'finished' ? NEVER : now;
    try {
      return this.starter.heldUntil ?? nextRunAt(this.situation, this.audience.size > 0, now);
    } catch (error) {
      this.fail(error);
      return now;
    }
  }

  private setAlarm(): void {
    if (this.closed || this.turnsWaiting > 0) return;
    const { now, audience } = this;
    const runAt = this.isStopped ? now : this.nextRunAt(now);
    this.runAt = this.isStopped ? NEVER : runAt;
    // Time alone changes who is in charge.
    if (audience.size > 0) this.tellAt = Math.min(this.tellAt, nextHandOverAt(this.situation, now));
    this.idleAt = runAt === NEVER && audience.size === 0 ? Math.min(this.idleAt, now + IDLE_MS) : NEVER;
    this.ground.scheduler.set(this.alarm, Math.max(this.retryAt, Math.min(runAt, this.tellAt, this.idleAt)));
  }
}
