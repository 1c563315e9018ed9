import type { Logger } from 'pino';
import { RefusalError } from '../../shared/languages/refusal.ts';
import { formerManager } from '../identity/manager-id.ts';
import { MANAGER_RENAMED } from '../identity/managers.ts';
import type { MatchCalls } from '../matches/match-calls.ts';
import type { Terms } from '../matches/rules/fixture.ts';
import { historyOf } from '../matches/storage/listings.ts';
import type { Clock } from '../platform/clock.ts';
import type { JobHandler } from '../platform/jobs/jobs.ts';
import { scheduleJob } from '../platform/jobs/schedule.ts';
import type { PubSub } from '../platform/pubsub.ts';
import { emptyLog } from '../platform/store/erasure.ts';
import { isOutage } from '../platform/store/outage.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Yield } from '../platform/yield.ts';

export const LEFTOVERS_JOB = 'deleted-manager';
const AGAIN_MS = 60_000;
/** Matches erased at a time. The embedded store blocks while it works, and live matches must not wait long. */
const BATCH = 25;

const selectUser = prepared((db, { managerId }: { managerId: string }) =>
  db.selectFrom('user').select('id').where('id', '=', managerId),
);

export interface LeftoversDeps {
  db: Store;
  clock: Clock;
  matchCalls: Pick<MatchCalls, 'callOff' | 'checkRow'>;
  pubsub: PubSub;
  yieldTurn: Yield;
  log: Logger;
}

/**
 * Clears up a deleted manager's friendlies. Lobbies are called off, and a match that no other manager shares is erased
 * once it is over. The rest stay, without the name. The job comes round again until nothing is left to do.
 */
export class Leftovers {
  constructor(private readonly deps: LeftoversDeps) {}

  readonly job: JobHandler = async (trx, managerId) => {
    await this.scheduleAgain(trx, managerId);
    return () => this.clear(managerId);
  };

  /**
   * Call it after whatever a manager may have stored while being deleted, since matches have no foreign key to stop that.
   * True if they are gone. It never rejects.
   */
  async clearIfDeleted(managerId: string): Promise<boolean> {
    const { db, log } = this.deps;
    let deleted = false;
    try {
      deleted = (await selectUser(db, { managerId })).rows.length === 0;
      if (!deleted) return false;
      await db.transaction().execute((trx) => this.scheduleAgain(trx, managerId));
      await this.clear(managerId);
    } catch (err) {
      if (!isOutage(err)) log.error({ err }, 'A deleted manager’s matches cannot be cleared');
    }
    return deleted;
  }

  private scheduleAgain(trx: Store, managerId: string): Promise<void> {
    return scheduleJob(trx, { kind: LEFTOVERS_JOB, subject: managerId }, this.deps.clock.date() + AGAIN_MS);
  }

  private async clear(managerId: string): Promise<void> {
    const { db, matchCalls, pubsub, yieldTurn } = this.deps;
    // Matches in memory hold the name as it was.
    pubsub.publish(MANAGER_RENAMED, formerManager(managerId));
    let done = true;
    const unshared: string[] = [];
    for await (const { id, status, terms, home_name, away_name } of historyOf(db, managerId, yieldTurn)) {
      if ((JSON.parse(terms) as Terms).occasion === 'competition') continue;
      if (status === 'lobby') done = (await this.callOff(id)) && done;
      else if (home_name !== null || away_name !== null) continue;
      else if (status === 'live') done = false;
      else unshared.push(id);
    }
    for (let from = 0; from < unshared.length; from += BATCH) {
      const ids = unshared.slice(from, from + BATCH);
      await db.deleteFrom('matches').where('id', 'in', ids).execute();
      // One that is still in memory could be read for as long as anyone kept asking.
      await matchCalls.checkRow.askHeld(ids);
      await yieldTurn();
    }
    if (!(await emptyLog(db)) || !done) return;
    await db.deleteFrom('jobs').where('kind', '=', LEFTOVERS_JOB).where('subject', '=', managerId).execute();
  }

  /** Through its owner, so that whoever waits in it is told. False if it has kicked off, or cannot be reached. */
  private async callOff(id: string): Promise<boolean> {
    try {
      await this.deps.matchCalls.callOff.run(id);
      return true;
    } catch (error) {
      if (error instanceof RefusalError) return error.code === 'not-found';
      throw error;
    }
  }
}
