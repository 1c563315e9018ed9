import type { Insertable } from 'kysely';
import type { Pair } from '../../../shared/engine/sides.ts';
import type { AiLevel } from '../../../shared/protocol/choices.ts';
import type { Identity } from '../../../shared/squad/identity.ts';
import { endingOf } from '../../../shared/view/ending.ts';
import { outcomeOf } from '../../../shared/view/outcome.ts';
import type { MatchRecord } from '../../../shared/view/record.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { MatchRow, Store, Tables } from '../../platform/store/tables.ts';
import { type ClockState, firstClockState } from '../rules/clock-state.ts';
import { type Fixture, levelOf } from '../rules/fixture.ts';
import { isSeeking } from '../rules/leaving.ts';
import { bothAreReady } from '../rules/referee.ts';
import { lastMeetingOf } from './last-meeting.ts';
import { writeSetup } from './setups.ts';

/** What a list of matches shows of the two sides. The `billing` column holds it, and the fixture's `lastMeeting`. */
interface ListedSides {
  teams: [Identity, Identity | null];
  levels: Pair<AiLevel | null>;
}

export function listedSidesOf(fixture: Fixture): ListedSides {
  const [home, away] = fixture.teams;
  const identity = ({ name, colours, crest }: Identity): Identity => ({ name, colours, crest });
  return { teams: [identity(home), away && identity(away)], levels: [levelOf(fixture, 0), levelOf(fixture, 1)] };
}

export function fixtureColumns(fixture: Fixture): Pick<MatchRow, 'home_id' | 'away_id' | 'seeking' | 'billing'> {
  return {
    home_id: fixture.managers[0]?.id ?? null,
    away_id: fixture.managers[1]?.id ?? null,
    seeking: Number(isSeeking(fixture)),
    billing: JSON.stringify({ ...listedSidesOf(fixture), lastMeeting: fixture.lastMeeting }),
  };
}

export function clockColumns(clock: ClockState, fixture: Fixture): Pick<MatchRow, 'status' | 'standing' | 'due'> {
  const { status, wait } = clock;
  const due = status === 'live' || wait !== null || (status === 'lobby' && bothAreReady({ fixture, clock }));
  return { status, standing: JSON.stringify(clock), due: Number(due) };
}

export function outcomeColumns(record: MatchRecord): Partial<MatchRow> {
  const { score, shootout, winner } = outcomeOf(record);
  return {
    home_goals: score[0],
    away_goals: score[1],
    shootout: shootout && JSON.stringify(shootout),
    winner,
    ending: endingOf(record),
  };
}

const insertMatch = prepared((db, row: Insertable<Tables['matches']>) =>
  db
    .insertInto('matches')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id'),
);

/** Call it inside a transaction. A fixture whose id is already stored is left as it is. */
export async function insertFixture(trx: Store, fixture: Fixture): Promise<void> {
  const lastMeeting = await lastMeetingOf(trx, fixture.managers);
  const inserted = await insertMatch(trx, {
    id: fixture.id,
    created_at: fixture.createdAt,
    invite: fixture.invite,
    listed: Number(fixture.terms.listed),
    terms: JSON.stringify(fixture.terms),
    ...fixtureColumns({ ...fixture, lastMeeting }),
    ...clockColumns(firstClockState(fixture), fixture),
    home_goals: 0,
    away_goals: 0,
    epoch: 0,
    revision: 0,
  });
  if (inserted.rows.length > 0) await writeSetup(trx, fixture);
}
