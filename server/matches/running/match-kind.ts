import { ENGINE_VERSION } from '../../../shared/engine/version.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import { NotOwnerError } from '../../ownership/not-owner-error.ts';
import type { OwnedKind, Takeover } from '../../ownership/owner.ts';
import type { Peers } from '../../ownership/peers.ts';
import type { Store } from '../../platform/store/tables.ts';
import { Attendance } from '../rules/attendance.ts';
import type { ClockState } from '../rules/clock-state.ts';
import type { Fixture } from '../rules/fixture.ts';
import { Journal } from '../storage/journal.ts';
import { MatchWriter } from '../storage/match-writer.ts';
import { type NamedMatchRow, readFixture, readJournal, readMatch, readUnfinishedJournal } from '../storage/read.ts';
import type { Settlements } from '../storage/settlements.ts';
import { recover } from './recovery.ts';
import { type MatchDeps, RunningMatch } from './running-match.ts';

export interface MatchKindDeps extends MatchDeps {
  /** For a running match's writes. */
  urgentDb: Store;
  peers: Peers;
  settlements: Settlements;
}

/** A match of a newer engine is left as it is, for a process that has that engine. A result needs none. */
function leaveIfNewer(peers: Peers, { status }: ClockState, { engineVersion }: Fixture): void {
  if (status === 'finished' || engineVersion <= ENGINE_VERSION) return;
  const peer = peers.available.find(({ engine_version }) => engine_version >= engineVersion);
  throw peer ? new NotOwnerError(peer) : refuse('unavailable.newer-engine');
}

/** How a process takes over a match. */
export function matchKind(deps: MatchKindDeps): OwnedKind<RunningMatch, NamedMatchRow> {
  const { db, urgentDb, peers, settlements, tunings, scheduler, meter, log } = deps;
  const journalWriter = new Journal(urgentDb);

  async function load({ row, leaseEnd, claim, onClose }: Takeover<NamedMatchRow>): Promise<RunningMatch> {
    const clock: ClockState = JSON.parse(row.standing);
    const fixture = await readFixture(db, row);
    leaveIfNewer(peers, clock, fixture);
    // It is stored with the claim, in case this process dies too before it has restarted the clock.
    const stoppedAt = row.stopped_at ?? leaseEnd ?? clock.anchor.at;
    const claimed = await claim({ stopped_at: stoppedAt });

    const journal = await (clock.status === 'finished' ? readJournal : readUnfinishedJournal)(db, row.id);
    const { fault, phase } = await recover(db, tunings, { fixture, clock }, journal, stoppedAt);
    const attendance = new Attendance();
    for (const side of [0, 1] as const) if (clock.ready[side]) attendance.see(side, scheduler.clock.now());
    const writer = new MatchWriter(urgentDb, scheduler.clock, journalWriter, settlements, claimed, journal.length);
    const match = new RunningMatch(deps, writer, { fixture, clock, phase, attendance }, journal, onClose);
    if (fault) match.runner.fail(fault);
    match.runner.interrupt(stoppedAt);
    if (row.due && row.epoch > 0) {
      meter.tookOver(row.owner === null ? 'handover' : 'failover');
      log.info({ match: row.id, from: row.owner }, 'A match was taken over');
    }
    return match;
  }

  return { table: 'matches', read: (id) => readMatch(db, id), load };
}
