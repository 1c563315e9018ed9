import { SharedSet, type SharedSetDeps } from '../ownership/shared-set.ts';
import { Alarm, type Scheduler } from '../platform/scheduler.ts';

/** An open home page asks every five seconds, so this outlasts a lost request. */
export const SEEN_MS = 15_000;

/** The ids of the managers who hold a seat or a stream, or have their home page open, in any process. */
export class Online extends SharedSet {
  private readonly scheduler: Scheduler;

  constructor(deps: SharedSetDeps) {
    super(deps, 'online');
    this.scheduler = deps.scheduler;
  }

  /** For a page that polls, and so holds no connection. */
  see(managerId: string): void {
    this.scheduler.set(new Alarm(this.hold(managerId)), this.scheduler.clock.now() + SEEN_MS);
  }
}
