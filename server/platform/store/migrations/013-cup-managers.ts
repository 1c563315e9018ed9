import type { Kysely } from 'kysely';
import { statement } from './statement.ts';

interface Tables {
  user: { id: string };
  cups: { id: string; status: string; due: number; cup: string };
  cup_fixtures: { cup_id: string; round: number; slot: number; fixture: string };
  cup_squads: { cup_id: string; entrant_id: string; plan: string | null };
  matches: { id: string; status: string; home_id: string | null; away_id: string | null; terms: string };
}

interface Cup {
  status: string;
  hostId: string;
  entrants: { id: string; managerId: string | null }[];
  roundOpen: boolean;
  startAt: number | null;
}

interface Appointment {
  managerId: string;
  entrant: string;
  how: 'entered' | 'took-over';
}

interface History {
  appointments: Appointment[];
  matchIds: string[];
  /** By entrant: the manager in each of its finished matches. */
  playedBy: Map<string, (string | null)[]>;
  hasOpenMatch: boolean;
}

const selectCup = statement<Tables['cups']>('select cup, due from cups where id = $1');
const selectFixtures = statement<Omit<Tables['cup_fixtures'], 'cup_id'>>(
  'select round, slot, fixture from cup_fixtures where cup_id = $1 order by round, slot',
);
const selectMatch = statement<Tables['matches']>(
  'select id, status, home_id, away_id, terms from matches where id = $1',
);
const setFixture = statement('update cup_fixtures set fixture = $1 where cup_id = $2 and round = $3 and slot = $4');
const setCup = statement('update cups set status = $1, due = $2, cup = $3 where id = $4');
const deleteMembers = statement('delete from cup_members where cup_id = $1');
const addMember = statement('insert into cup_members (cup_id, manager_id) values ($1, $2)');

function appoint({ appointments, playedBy }: History, managerId: string | null, entrant: string): void {
  const last = appointments.findLast((each) => each.managerId === managerId);
  if (managerId === null || last?.entrant === entrant) return;
  appointments.push({ managerId, entrant, how: last || playedBy.has(entrant) ? 'took-over' : 'entered' });
}

/** Credits each result to the managers that its match names, and says who may concede a match that is still open. */
async function recordManagers(db: Kysely<Tables>, cupId: string): Promise<History> {
  const history: History = { appointments: [], matchIds: [], playedBy: new Map(), hasOpenMatch: false };
  for (const { round, slot, fixture: stored } of await selectFixtures(db, [cupId])) {
    const fixture: { home: string; away: string; matchId?: string; result?: object } = JSON.parse(stored);
    const [match] = fixture.matchId ? await selectMatch(db, [fixture.matchId]) : [];
    if (!match) continue;
    history.matchIds.push(match.id);
    const managerIds = [match.home_id, match.away_id];
    const entrants = [fixture.home, fixture.away];
    for (const [side, entrant] of entrants.entries()) appoint(history, managerIds[side], entrant);
    if (match.status !== 'finished') {
      history.hasOpenMatch = true;
      const mayConcede = entrants.map(
        (id) => history.appointments.find(({ entrant, how }) => entrant === id && how === 'entered')?.managerId ?? null,
      );
      const terms = JSON.stringify({ ...JSON.parse(match.terms), mayConcede });
      await db.updateTable('matches').set({ terms }).where('id', '=', match.id).execute();
    }
    if (!fixture.result) continue;
    for (const [side, entrant] of entrants.entries()) {
      history.playedBy.set(entrant, [...(history.playedBy.get(entrant) ?? []), managerIds[side]]);
    }
    await setFixture(db, [JSON.stringify({ ...fixture, managerIds }), cupId, round, slot]);
  }
  return history;
}

/** As if each manager whose account is gone had left: the place is free, hosting passes on, or the cup ends. */
function withoutDeleted(cup: Cup, exists: (id: string | null) => boolean): Cup {
  const people = cup.entrants.map(({ managerId }) => managerId).filter((id) => !id?.startsWith('bot-'));
  const hostId = [cup.hostId, ...people].find(exists) ?? cup.hostId;
  if (cup.status === 'finished' || cup.status === 'cancelled') return { ...cup, hostId };
  const entrants =
    cup.status === 'lobby'
      ? cup.entrants.filter(({ managerId }) => exists(managerId))
      : cup.entrants.map((each) => (exists(each.managerId) ? each : { ...each, managerId: null }));
  const ended = exists(hostId) ? {} : { status: 'cancelled', roundOpen: false, startAt: null };
  return { ...cup, hostId, entrants, ...ended };
}

async function migrateCup(db: Kysely<Tables>, id: string, userIds: Set<string>): Promise<void> {
  const [row] = await selectCup(db, [id]);
  const old: Cup = JSON.parse(row.cup);
  const history = await recordManagers(db, id);
  const { appointments, matchIds, playedBy } = history;
  if (old.status !== 'lobby') for (const entrant of old.entrants) appoint(history, entrant.managerId, entrant.id);

  const named = [old.hostId, ...[...old.entrants, ...appointments].flatMap(({ managerId }) => managerId ?? [])];
  const members = [...new Set(named)].filter((managerId) => userIds.has(managerId));
  if (members.length === 0) {
    if (matchIds.length > 0) await db.deleteFrom('matches').where('id', 'in', matchIds).execute();
    await db.deleteFrom('cups').where('id', '=', id).execute();
    return;
  }
  await deleteMembers(db, [id]);
  for (const managerId of members) await addMember(db, [id, managerId]);

  const cup = withoutDeleted(old, (managerId) => managerId !== null && members.includes(managerId));
  // A kept plan may be an earlier manager's.
  for (const { id: entrant_id, managerId } of cup.entrants) {
    if (!playedBy.get(entrant_id)?.some((each) => each !== null && each !== managerId)) continue;
    await db
      .updateTable('cup_squads')
      .set({ plan: null })
      .where((columns) => columns.and({ cup_id: id, entrant_id }))
      .execute();
  }
  const hasMatchesToStop = cup.status === 'cancelled' && history.hasOpenMatch;
  const due = cup.status === 'cancelled' ? Number(hasMatchesToStop) : row.due;
  await setCup(db, [cup.status, due, JSON.stringify({ ...cup, appointments, hasMatchesToStop, log: [] }), id]);
}

/** Cups now keep who has managed which club, and hold nobody whose account was deleted. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const userIds = new Set((await db.selectFrom('user').select('id').execute()).map(({ id }) => id));
  for (const { id } of await db.selectFrom('cups').select('id').execute()) await migrateCup(db, id, userIds);
}
