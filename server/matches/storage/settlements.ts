import type { AfterCommit, Jobs } from '../../platform/jobs/jobs.ts';
import { addJob, type JobName } from '../../platform/jobs/schedule.ts';
import { oneAtATimeByKey } from '../../platform/queue.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { Fixture } from '../rules/fixture.ts';
import type { Result } from '../rules/phase.ts';
import { readFixture, readMatch, readResult } from './read.ts';

/** Something that follows from a match's result, such as a cup's next round. */
export interface Settlement {
  name: string;
  appliesTo(fixture: Fixture): boolean;
  /** Takes effect exactly once. It must use only `trx`. */
  settle(trx: Store, fixture: Fixture, result: Result): Promise<AfterCommit | undefined>;
}

interface Finished {
  fixture: Fixture;
  result: Result;
}

const selectId = prepared((db, { id }: { id: string }) => db.selectFrom('matches').select('id').where('id', '=', id));

/** Each settlement is a job that is stored with the result. One that fails holds up neither the match nor the others. */
export class Settlements {
  private readonly byKind = new Map<string, Settlement>();
  /** The matches that `run` is settling, which need not be read back from the store. */
  private readonly inMemory = new Map<string, Finished>();
  /** A round's results come together, and would fill the store's queue with transactions that wait for one row. */
  private readonly inTurn = oneAtATimeByKey();

  constructor(private readonly jobs: Jobs) {}

  add(settlement: Settlement): void {
    const kind = `settle-${settlement.name}`;
    this.byKind.set(kind, settlement);
    this.jobs.handle(kind, async (trx, id) => {
      const finished = await this.find(trx, id);
      return finished ? settlement.settle(trx, finished.fixture, finished.result) : undefined;
    });
  }

  /** Call it in the transaction that stores the result. They are due at once, whatever any process's clock says. */
  async schedule(trx: Store, fixture: Fixture): Promise<void> {
    for (const job of this.jobsFor(fixture)) await addJob(trx, job, 0);
  }

  /** Call it before the result is shown, so that whoever sees it finds its consequences too. It never rejects. */
  async run(fixture: Fixture, result: Result): Promise<void> {
    const { id, terms } = fixture;
    this.inMemory.set(id, { fixture, result });
    await this.inTurn(terms.leagueId ?? terms.cupId ?? id, async () => {
      for (const job of this.jobsFor(fixture)) await this.jobs.run(job);
    });
    this.inMemory.delete(id);
  }

  /** Null if the match has been deleted, with its cup or its manager's account. */
  private async find(trx: Store, id: string): Promise<Finished | null> {
    const finished = this.inMemory.get(id);
    if (finished) return (await selectId(trx, { id })).rows.length > 0 ? finished : null;
    const result = await readResult(trx, id);
    return result && { fixture: await readFixture(trx, await readMatch(trx, id)), result };
  }

  private jobsFor(fixture: Fixture): JobName[] {
    return [...this.byKind].flatMap(([kind, each]) => (each.appliesTo(fixture) ? { kind, subject: fixture.id } : []));
  }
}
