import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import type { Clock } from '../platform/clock.ts';
import { sharedCall } from '../platform/queue.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store } from '../platform/store/tables.ts';
import { LEASE_MS, type Lease, SWEEP_MS } from './lease.ts';
import { NotOwnerError, type Peer } from './not-owner-error.ts';

/** The load that a process reports once it is stopping. */
export const LEAVING = 1e9;

interface KnownPeer {
  peer: Peer;
  /** When its lease was last seen to change, by this process's clock. */
  renewedAt: number;
  /** It has failed to answer since then. */
  unreachable: boolean;
}

const selectOne = prepared((db, { id }: { id: string }) => db.selectFrom('processes').selectAll().where('id', '=', id));
const selectOthers = prepared((db, { id }: { id: string }) =>
  db.selectFrom('processes').selectAll().where('expired', '=', 0).where('id', '!=', id).orderBy('id'),
);

/** A process with an older engine could not run what this one makes, and would only send it back. */
export function isUpToDate(peer: Peer): boolean {
  return peer.engine_version >= ENGINE_VERSION;
}

/**
 * The other processes whose leases hold. A lease has run out when it has not changed for its own length, so no two
 * clocks are ever compared. On an embedded store there are no peers, since only one process can lock its folder.
 */
export class Peers {
  /** Told of each peer whose lease has run out or was given up. */
  readonly onDeparture: ((id: string) => void)[] = [];
  readonly refresh = sharedCall(() => this.readLeases());
  private readonly known = new Map<string, KnownPeer>();
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly db: Store,
    private readonly clock: Clock,
    private readonly lease: Lease,
    readonly clustered: boolean,
  ) {}

  get all(): Peer[] {
    return [...this.known.values()].map(({ peer }) => peer);
  }

  get reachable(): Peer[] {
    return this.all.filter(({ id }) => !this.known.get(id)?.unreachable);
  }

  /** Those that can take more, the least loaded first. */
  get available(): Peer[] {
    return this.reachable.filter(({ load }) => load < LEAVING).sort((a, b) => a.load - b.load);
  }

  /** When a lease will next have run out, unless it is renewed. */
  get nextExpiry(): number {
    const expiries = [...this.known.values()].map((known) => this.expiryOf(known));
    return Math.min(...expiries.filter((time) => time > this.clock.now()));
  }

  /** For the one process of an embedded store, when it starts. */
  async expireAllOthers(): Promise<void> {
    await this.db.updateTable('processes').set({ expired: 1 }).where('id', '!=', this.lease.id).execute();
  }

  /** A pause before trying a request again. While a peer is unreachable, it lasts until there is news of its lease. */
  pause(waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel();
        this.waiting.delete(wake);
        resolve();
      };
      const cancel = this.clock.after(this.reachable.length < this.known.size ? SWEEP_MS : waitMs, wake);
      this.waiting.add(wake);
    });
  }

  async find(id: string): Promise<Peer | undefined> {
    if (!this.known.has(id)) await this.refresh();
    return this.known.get(id)?.peer;
  }

  /** Until it next renews its lease. */
  markUnreachable({ id }: Peer): void {
    const known = this.known.get(id);
    if (known) known.unreachable = true;
  }

  /** The peer that should have something new, or null if this process should. */
  lessLoadedThan(ownLoad: number): Peer | null {
    const least = this.available.find(isUpToDate);
    if (!least || least.load >= ownLoad) return null;
    // Its next renewal replaces this estimate.
    least.load++;
    return least;
  }

  /**
   * Throws `NotOwnerError` while another owner's lease holds. Otherwise gives its end, by that owner's clock. Read the
   * row that names the owner first, and make the claim conditional on that row.
   */
  async leaseEndOf(owner: string | null): Promise<number | null> {
    if (owner === null) return null;
    if (!this.known.has(owner)) {
      const [row] = (await selectOne(this.db, { id: owner })).rows;
      if (!row || row.expired || !this.clustered || owner === this.lease.id) return row?.lease_until ?? null;
      await this.refresh();
    }
    throw new NotOwnerError(this.reachable.find(({ id }) => id === owner));
  }

  private async readLeases(): Promise<void> {
    if (!this.clustered) return;
    const askedAt = this.clock.now();
    const { rows } = await selectOthers(this.db, { id: this.lease.id });
    let news = false;
    for (const peer of rows) {
      const before = this.known.get(peer.id);
      if (before?.peer.lease_until === peer.lease_until) continue;
      news ||= before?.unreachable ?? false;
      this.known.set(peer.id, { peer, renewedAt: this.clock.now(), unreachable: false });
    }
    for (const [id, known] of this.known) {
      if (rows.some((peer) => peer.id === id) && !(await this.expireIfOverdue(known, askedAt))) continue;
      news = true;
      this.known.delete(id);
      for (const listener of this.onDeparture) listener(id);
    }
    if (news) for (const wake of this.waiting) wake();
  }

  /** Time in which this process had no lease itself does not count: the database may have been away for all. */
  private expiryOf({ renewedAt }: KnownPeer): number {
    return Math.max(renewedAt, this.lease.regainedAt) + LEASE_MS;
  }

  private async expireIfOverdue(known: KnownPeer, askedAt: number): Promise<boolean> {
    if (!this.lease.held || askedAt < this.expiryOf(known)) return false;
    const { peer } = known;
    const { numUpdatedRows } = await this.db
      .updateTable('processes')
      .set((column) => ({ expired: 1, oustings: column('oustings', '+', 1) }))
      .where('id', '=', peer.id)
      .where('lease_until', '=', peer.lease_until)
      .executeTakeFirst();
    return numUpdatedRows > 0n;
  }
}
