import { type Cup, entrantById, entrantOf, isOver } from '../../shared/cup/cup.ts';
import { onTheClock } from '../../shared/cup/draft.ts';
import type { Draw } from '../../shared/cup/draw.ts';
import { roundsOf } from '../../shared/cup/formats.ts';
import { tablesOf } from '../../shared/cup/table.ts';
import { dueAt, waitsForHost } from '../../shared/cup/timetable.ts';
import type { Competition, Need } from '../../shared/protocol/home.ts';
import type { Store } from '../platform/store/tables.ts';
import { placeIn } from './place.ts';
import { readFixtures } from './read-cup.ts';
import type { Summary } from './summary.ts';
import { setTimeOf } from './write-cup.ts';

/** A cup's row is read whole, and a cup is one evening. */
const MOST_OPEN_CUPS = 10;

/** Call it when the cup's round is over. The places are null once a cup of groups has gone on to its knockout. */
export async function saveCupPlaces(trx: Store, id: string, cup: Cup): Promise<void> {
  const rounds = roundsOf(cup.settings);
  const managed = cup.entrants.filter(({ managerId }) => managerId !== null);
  if (rounds[0].places !== null || managed.length === 0) return;
  const hasTables = rounds[cup.round].places === null;
  const tables = hasTables ? tablesOf(cup.settings, cup.draw as Draw, await readFixtures(trx, id, [0, cup.round])) : [];
  for (const entrant of managed) {
    const place = placeIn(tables, entrant.id, null, (club) => entrantById(cup, club).club);
    await trx
      .updateTable('cup_members')
      .set({ place: place && JSON.stringify(place) })
      .where('cup_id', '=', id)
      .where('manager_id', '=', entrant.managerId)
      .execute();
  }
}

/** Its matches are not among them: those are found as any other match is. */
function needsOf(cup: Cup, competition: Competition, managerId: string): Need[] {
  if (cup.status === 'draft' && cup.draft) {
    const isTurn = onTheClock(cup.draft) === entrantOf(cup, managerId)?.id;
    return isTurn ? [{ type: 'pick', competition, at: dueAt(cup) as number }] : [];
  }
  const at = setTimeOf(cup);
  if (at !== null) return [{ type: 'cup-round', competition, at }];
  return cup.hostId === managerId && waitsForHost(cup) ? [{ type: 'start', competition }] : [];
}

/** The manager's newest cups that are not over, and any others of theirs that `alsoIds` names. */
export async function cupSummariesOf(db: Store, managerId: string, alsoIds: string[]): Promise<Summary[]> {
  const rows = await db
    .selectFrom('cup_members')
    .innerJoin('cups', 'cups.id', 'cup_id')
    .select(['id', 'cup', 'place'])
    .where('manager_id', '=', managerId)
    .where((row) =>
      row.or([row('status', 'not in', ['finished', 'cancelled']), ...alsoIds.map((id) => row('id', '=', id))]),
    )
    .orderBy('created_at', 'desc')
    .limit(MOST_OPEN_CUPS + alsoIds.length)
    .execute();
  return rows.map(({ id, place, ...row }): Summary => {
    const cup: Cup = JSON.parse(row.cup);
    const competition: Competition = { kind: 'cup', id, name: cup.settings.name };
    const club = entrantOf(cup, managerId)?.club ?? null;
    if (isOver(cup) || !(club || cup.hostId === managerId)) return { competition, entry: null, needs: [] };
    const status = cup.status === 'lobby' || cup.status === 'draft' ? cup.status : 'running';
    const entry = { status, club, place: club && JSON.parse(place ?? 'null') } as const;
    return { competition, entry, needs: needsOf(cup, competition, managerId) };
  });
}
