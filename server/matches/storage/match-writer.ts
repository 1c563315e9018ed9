import { notify } from '../../notifications/queue.ts';
import type { Claim } from '../../ownership/claims.ts';
import type { Clock } from '../../platform/clock.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { MatchRow, Store } from '../../platform/store/tables.ts';
import type { CallOff, MatchState, MatchWrite } from '../rules/match-state.ts';
import type { JournalEntry } from '../rules/phase.ts';
import { recordCallOff } from './call-offs.ts';
import { type Journal, type JournalRow, journalRow } from './journal.ts';
import { readyNotifications, resultNotifications } from './match-notifications.ts';
import { recordMissed } from './missed-matches.ts';
import { writeResult } from './results.ts';
import { clockColumns, fixtureColumns, outcomeColumns } from './rows.ts';
import type { Settlements } from './settlements.ts';
import { hasSameSetup, writeSetup } from './setups.ts';

const updateRow = prepared((db, { id, epoch, revision, ...columns }: Claim & Partial<MatchRow>) =>
  db
    .updateTable('matches')
    .set(columns)
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where('id', '=', id)
    .where('epoch', '=', epoch)
    .where('revision', '=', revision),
);
const addEntry = prepared((db, row: JournalRow) => db.insertInto('journal').values(row));

/** One owner's right to write one match. Every write holds only if nobody has claimed the match since. */
export class MatchWriter {
  private retrying = false;

  constructor(
    private readonly db: Store,
    private readonly time: Pick<Clock, 'date'>,
    private readonly journal: Journal,
    private readonly settlements: Settlements,
    private readonly claim: Claim,
    private entriesWritten: number,
  ) {}

  /** False if the match has another owner now. After a throw, call it again with the same write. */
  async write(write: MatchWrite, state: MatchState): Promise<boolean> {
    if (write.callOff) return this.callOff(write.callOff);
    const { entries = [] } = write;
    const clockOrJournalOnly = !(write.fixture || write.result);
    let stored: boolean;
    if (clockOrJournalOnly && entries.length === 1 && write.clock === state.clock) {
      stored = await this.append(entries[0]);
    } else {
      const writeAll = (trx: Store): Promise<boolean> => this.writeIn(trx, write, state);
      // The clock's state alone is one statement, which needs no transaction.
      const writing =
        clockOrJournalOnly && entries.length === 0 ? writeAll(this.db) : this.db.transaction().execute(writeAll);
      stored = await writing;
      this.claim.revision++;
    }
    this.entriesWritten += entries.length;
    if (stored && write.result) await this.settlements.run(state.fixture, write.result);
    return stored;
  }

  async erase(db: Store = this.db): Promise<boolean> {
    const { id, epoch } = this.claim;
    const erased = await db.deleteFrom('matches').where('id', '=', id).where('epoch', '=', epoch).executeTakeFirst();
    return erased.numDeletedRows > 0;
  }

  private callOff(callOff: CallOff): Promise<boolean> {
    return this.db.transaction().execute(async (trx) => {
      const erased = await this.erase(trx);
      if (erased) await recordCallOff(trx, this.claim.id, callOff);
      return erased;
    });
  }

  private async isOwner(trx: Store): Promise<boolean> {
    const row = await trx.selectFrom('matches').select('epoch').where('id', '=', this.claim.id).executeTakeFirst();
    return row?.epoch === this.claim.epoch;
  }

  /** Most commands change nothing but the journal. */
  private async append(entry: JournalEntry): Promise<boolean> {
    const fenced = { row: journalRow(this.claim.id, this.entriesWritten, entry), epoch: this.claim.epoch };
    const appending = this.retrying ? this.journal.appendAlone(fenced) : this.journal.append(fenced);
    this.retrying = true;
    const stored = (await appending) || (await this.isOwner(this.db));
    this.retrying = false;
    return stored;
  }

  private async writeIn(trx: Store, write: MatchWrite, state: MatchState): Promise<boolean> {
    const { fixture, clock: before } = state;
    const { id, epoch, revision } = this.claim;
    const { clock, entries = [], result } = write;
    const columns = clockColumns(clock, write.fixture ?? fixture);
    // SQLite rewrites an index whenever its column is named.
    const stillLive = before.status === 'live' && clock.status === 'live';
    const { numAffectedRows } = await updateRow(trx, {
      id,
      epoch,
      revision,
      stopped_at: null,
      ...(stillLive ? { standing: columns.standing } : columns),
      ...(write.fixture && fixtureColumns(write.fixture)),
      ...(result && outcomeColumns(result.record)),
      ...(write.release && { owner: null }),
    });
    if (numAffectedRows === 0n) return this.isOwner(trx);
    if (write.fixture && !hasSameSetup(write.fixture, fixture)) await writeSetup(trx, write.fixture);
    for (const [index, entry] of entries.entries())
      await addEntry(trx, journalRow(id, this.entriesWritten + index, entry));
    if (clock.status === 'lobby') await notify(trx, readyNotifications(state, clock, this.time.date()));
    if (result) {
      await writeResult(trx, id, result);
      const missed = await recordMissed(trx, state, result.record);
      await notify(trx, resultNotifications(fixture, missed, this.time.date()));
      await this.settlements.schedule(trx, fixture);
    }
    return true;
  }
}
