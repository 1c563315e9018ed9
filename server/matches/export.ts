import { refuse } from '../../shared/languages/refusal.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { REPLAY_FORMAT, type Replay } from '../../shared/protocol/replay.ts';
import { outcomeOf } from '../../shared/view/outcome.ts';
import { sha256 } from '../platform/crypto.ts';
import { type FinishedMatchDeps, readOwnFinishedMatch } from './finished-match.ts';
import type { ClockState } from './rules/clock-state.ts';
import { setupOf } from './rules/fixture.ts';
import { isForEngine } from './rules/phase.ts';
import { readJournal } from './storage/read.ts';
import { hashJson, type Tunings } from './storage/tunings.ts';

export interface ExportDeps extends FinishedMatchDeps {
  tunings: Tunings;
}

/**
 * It holds the seed and both plans, so it waits until the friendly, the cup or the season is over. It does not depend on
 * `plansShared`: a match cannot be verified without its plans, and the export has always held them.
 */
export async function exportMatch(deps: ExportDeps, id: string, manager: Manager): Promise<Replay> {
  const { db, tunings } = deps;
  const { row, fixture, result, secretUntil } = await readOwnFinishedMatch(deps, id, manager, 'not-over.export');
  if (secretUntil) throw refuse(secretUntil === 'until-cup-ends' ? 'not-over.cup-export' : 'not-over.league-export');
  const { flaw }: ClockState = JSON.parse(row.standing);
  return {
    format: REPLAY_FORMAT,
    id,
    engineVersion: fixture.engineVersion,
    flaw,
    seed: fixture.seed,
    seedHash: sha256(fixture.seed),
    result: outcomeOf(result.record),
    tuningHash: fixture.tuningHash,
    tuning: await tunings.byHash(fixture.tuningHash),
    setup: setupOf(fixture),
    setupHash: hashJson(setupOf(fixture)),
    journal: (await readJournal(db, id)).filter(isForEngine),
    events: result.record.events,
  };
}
