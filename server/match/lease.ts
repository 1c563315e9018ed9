import { randomCode } from '../codes.ts';
import type { Store } from '../store/tables.ts';
import type { Clock } from './clock.ts';

export const LEASE_MS = 3000;
export const RENEWAL_MS = 1000;

/** A process's stored promise to show nothing after `until`. Whoever takes over plays on to there, and no further. */
export class Lease {
  readonly id = randomCode();
  until = 0;
  private renewing: Promise<void> | null = null;

  constructor(
    private readonly db: Store,
    private readonly clock: Clock,
    /** Called before a lease that ran out is good again. */
    private readonly onLapse: (endedAt: number) => void,
  ) {}

  get held(): boolean {
    return this.clock.now() <= this.until;
  }

  async hold(): Promise<void> {
    if (!this.held) await this.renew();
  }

  renew(): Promise<void> {
    this.renewing ??= this.write().finally(() => {
      this.renewing = null;
    });
    return this.renewing;
  }

  private async write(): Promise<void> {
    const until = Math.max(this.until, this.clock.now() + LEASE_MS);
    await this.db
      .insertInto('processes')
      .values({ id: this.id, lease_until: until })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ lease_until: until }))
      .execute();
    if (!this.held) this.onLapse(this.until);
    this.until = until;
  }
}

/** The last instant at which a dead owner can have shown anything. */
export function horizonOf(leaseUntil: number, now: number): number {
  // A lease that ends further ahead than its own length means that the clock was set back since.
  return now < leaseUntil - LEASE_MS ? leaseUntil : Math.min(now, leaseUntil);
}
