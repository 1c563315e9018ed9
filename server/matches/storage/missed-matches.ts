import { indexOfSide } from '../../../shared/engine/sides.ts';
import { isPerson } from '../../../shared/protocol/bot-id.ts';
import { endingOf } from '../../../shared/view/ending.ts';
import { outcomeOf } from '../../../shared/view/outcome.ts';
import type { MatchRecord } from '../../../shared/view/record.ts';
import type { HomeTables } from '../../platform/store/home-tables.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { MatchState } from '../rules/match-state.ts';

const insertMissed = prepared((db, row: Omit<HomeTables['missed_matches'], 'place'>) => {
  const { manager_id, competition_id } = row;
  const inLeague = db.selectFrom('league_members').select('place').where('league_id', '=', competition_id);
  const inCup = db.selectFrom('cup_members').select('place').where('cup_id', '=', competition_id);
  const place = db.fn.coalesce(
    inLeague.where('manager_id', '=', manager_id),
    inCup.where('manager_id', '=', manager_id),
  );
  return db.insertInto('missed_matches').values({ ...row, place });
});

/**
 * Notes the people who are not there at the final whistle, and gives their ids. Call it in the transaction that stores
 * the result: its settlements have not run yet, so the place that is copied does not include it.
 */
export async function recordMissed(trx: Store, state: MatchState, record: MatchRecord): Promise<string[]> {
  const { fixture, clock, attendance } = state;
  const { winner } = outcomeOf(record);
  const missed: string[] = [];
  for (const side of [0, 1] as const) {
    const manager = fixture.managers[side];
    if (!manager || manager.former || !isPerson(manager.id) || attendance.isPresent(side)) continue;
    // Whoever conceded knows the result.
    if (winner && indexOfSide(winner) !== side && endingOf(record) === 'conceded') continue;
    await insertMissed(trx, {
      match_id: fixture.id,
      manager_id: manager.id,
      competition_id: fixture.terms.leagueId ?? fixture.terms.cupId ?? null,
      played_at: clock.anchor.at,
    });
    missed.push(manager.id);
  }
  return missed;
}

export async function forgetMissed(db: Store, managerId: string, matchIds: string[]): Promise<void> {
  await db.deleteFrom('missed_matches').where('manager_id', '=', managerId).where('match_id', 'in', matchIds).execute();
}
