import { randomCode } from '../crypto.ts';
import { isSqlite } from '../store/dialect.ts';
import { prepared } from '../store/prepared.ts';
import type { Store, Tables } from '../store/tables.ts';

export interface JobName {
  kind: string;
  /** The id of the match, cup or league that it is for, or empty. */
  subject: string;
}

/** A job that another transaction is running is passed over, so this never waits for a lock. */
const deleteUnlocked = prepared((db, { kind, subject, now }: JobName & { now?: number }) =>
  db
    .deleteFrom('jobs')
    .where('id', 'in', ({ selectFrom }) =>
      selectFrom('jobs')
        .select('id')
        .where('kind', '=', kind)
        .where('subject', '=', subject)
        .$if(now !== undefined, (jobs) => jobs.where('due_at', '<=', now as number))
        .$if(!isSqlite(db), (jobs) => jobs.forUpdate().skipLocked()),
    )
    .returning('id'),
);

const insert = prepared((db, row: Tables['jobs']) => db.insertInto('jobs').values(row));

/** For a job that is only ever scheduled once, so that there is none to replace. */
export async function addJob(trx: Store, { kind, subject }: JobName, dueAt: number): Promise<void> {
  await insert(trx, { id: randomCode(), kind, subject, due_at: dueAt, failures: 0 });
}

/** Call it in the transaction that makes the job necessary. It replaces any job of that name that has not begun. */
export async function scheduleJob(trx: Store, job: JobName, dueAt: number): Promise<void> {
  await cancelJob(trx, job);
  await addJob(trx, job, dueAt);
}

/** A job of that name that has begun is left to finish. */
export async function cancelJob(trx: Store, { kind, subject }: JobName): Promise<void> {
  await deleteUnlocked(trx, { kind, subject });
}

/** True if the job was due, and is now this transaction's. A rollback puts it back. */
export async function claimJob(trx: Store, { kind, subject }: JobName, now: number): Promise<boolean> {
  return (await deleteUnlocked(trx, { kind, subject, now })).rows.length > 0;
}
