import type { OwnedRow } from '../platform/store/owned-row.ts';
import type { Store } from '../platform/store/tables.ts';
import { type Claim, type OwnedTable, setOwner } from './claims.ts';
import type { LocalProcess } from './local-process.ts';
import { NotOwnerError } from './not-owner-error.ts';
import { isUpToDate } from './peers.ts';

/** Something that runs in one process at a time: a match or a cup. */
export interface Owned {
  /** Whether it must be handed over when the process stops. */
  readonly isRunning: boolean;
  /** Whether it may have another owner by now, which only `catchUp` can tell. */
  readonly isInDoubt: boolean;
  /** Does whatever is due. */
  catchUp(): Promise<void>;
  /** Someone has asked for it, so it stays in memory a while longer. */
  touch(): void;
  /** The process's lease ran out at `since`, and is about to hold again. */
  lapse(since: number): void;
  /** Stops it, and leaves it to the next owner. */
  release(): Promise<void>;
}

export interface Takeover<Row> {
  row: Row;
  /** When the last owner's lease ended, by its own clock. Null if it let go, or if there was none. */
  leaseEnd: number | null;
  /** Makes this process the owner, and stores `columns` in the same statement. */
  claim(columns?: Partial<Row>): Promise<Claim>;
  /** To be called when it is no longer held here. */
  onClose(): void;
}

/** What differs between matches and cups. */
export interface OwnedKind<T, Row extends OwnedRow = OwnedRow> {
  table: OwnedTable;
  read(id: string): Promise<Row>;
  /** Claims the row, and then rebuilds what was running from the store. */
  load(takeover: Takeover<Row>): Promise<T>;
  /** For rows that others write to. Called at each sweep; gives the ids of this process's own that must be loaded. */
  check?(held: T[]): Promise<string[]>;
}

/** The matches, or the cups, that this process holds. It loads one when it is asked for, if no other process has it. */
export class Owner<T extends Owned> {
  /** Perhaps claimed, but not running. No other process takes them for orphans, so this one must try again. */
  readonly unloaded = new Set<string>();
  private readonly held = new Map<string, T>();
  private readonly loading = new Map<string, Promise<T>>();
  /** New ones that are loading here. They count as load, so that a burst of them is shared among the processes. */
  private readonly placed = new Set<string>();

  constructor(
    private readonly db: Store,
    readonly local: LocalProcess,
    readonly kind: OwnedKind<T>,
  ) {}

  get size(): number {
    return this.held.size + this.placed.size;
  }

  get entries(): [string, T][] {
    return [...this.held];
  }

  get all(): T[] {
    return [...this.held.values()];
  }

  /** Only if it is in memory, and no other process can have taken it. */
  peek(id: string): T | undefined {
    const item = this.held.get(id);
    return item && !this.mayBeLost(item) ? item : undefined;
  }

  holds(id: string): boolean {
    return this.held.has(id) || this.loading.has(id);
  }

  /** Throws `NotOwnerError` if it is another process's. */
  async open(id: string): Promise<T> {
    if (this.local.closing) throw new NotOwnerError();
    const item = this.held.get(id);
    if (item) {
      if (this.mayBeLost(item)) await item.catchUp();
      if (this.held.get(id) !== item) throw new NotOwnerError();
      item.touch();
      return item;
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

  /** Resolves once nothing is being loaded. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.loading.values());
  }

  private mayBeLost(item: T): boolean {
    const { peers, lease } = this.local;
    return peers.clustered && (!lease.held || item.isInDoubt);
  }

  private async take(id: string): Promise<T> {
    const { lease, peers } = this.local;
    const row = await this.kind.read(id);
    if (row.owner !== lease.id) this.unloaded.delete(id);
    await lease.hold();
    if (row.epoch === 0) await this.place(row);
    const leaseEnd = row.epoch === 0 ? null : await peers.leaseEndOf(row.owner);
    const [successor] = this.local.leaving && row.owner !== lease.id ? peers.available : [];
    if (successor) throw new NotOwnerError(successor);

    const { regainedAt } = lease;
    const claim = (columns?: object): Promise<Claim> => this.claim(row, columns);
    const item = await this.kind.load({ row, leaseEnd, claim, onClose: this.dropper(id) });
    this.held.set(id, item);
    this.placed.delete(id);
    this.unloaded.delete(id);
    if (regainedAt !== lease.regainedAt) item.lapse(lease.regainedAt);
    await item.catchUp();
    return item;
  }

  /** Not written inside `take`, where the function would keep the whole row in memory. */
  private dropper(id: string): () => void {
    return () => this.held.delete(id);
  }

  /** A new one goes to the process with the least load. Naming that process in the row is not yet a claim. */
  private async place(row: OwnedRow): Promise<void> {
    const { lease, peers, load } = this.local;
    const named = peers.reachable.find(({ id }) => id === row.owner);
    if (named && isUpToDate(named)) throw new NotOwnerError(named);
    const peer = row.owner === lease.id ? null : peers.lessLoadedThan(load);
    if (peer) {
      const placed = await setOwner(this.db, this.kind.table, row, { owner: peer.id, epoch: 0 });
      throw new NotOwnerError(placed ? peer : null);
    }
    this.placed.add(row.id);
  }

  private async claim(row: OwnedRow, columns?: object): Promise<Claim> {
    const { id, revision } = row;
    const epoch = row.epoch + 1;
    if (row.due) this.unloaded.add(id);
    if (await setOwner(this.db, this.kind.table, row, { ...columns, owner: this.local.lease.id, epoch })) {
      return { id, epoch, revision };
    }
    throw new NotOwnerError();
  }
}
