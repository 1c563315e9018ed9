import type { Need, Place } from '../../../shared/protocol/home.ts';
import type { LeagueCard } from '../../../shared/protocol/leagues.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { Summary } from '../summary.ts';
import { USUAL } from './plans.ts';
import { managersById } from './read-league.ts';
import type { MemberSummary } from './save-summaries.ts';

const MOST_CARDS = 50;

interface Membership extends MemberSummary {
  id: string;
  createdAt: number;
  active: number;
  place: Place | null;
}

/** Closed leagues come last, so that they never crowd out one that is being played. */
async function membershipsOf(db: Store, managerId: string, alsoIds: string[] = []): Promise<Membership[]> {
  const rows = await db
    .selectFrom('league_members')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .select(['id', 'created_at as createdAt', 'active', 'summary', 'place'])
    .where('manager_id', '=', managerId)
    .where((row) => row.or([row('active', '=', 1), ...alsoIds.map((id) => row('id', '=', id))]))
    .orderBy((row) => row('status', '=', 'closed'))
    .orderBy('created_at', 'desc')
    .limit(MOST_CARDS)
    .execute();
  return rows.flatMap(({ summary, place, ...row }) =>
    summary ? { ...row, ...(JSON.parse(summary) as MemberSummary), place: JSON.parse(place ?? 'null') } : [],
  );
}

export async function cardsOf(db: Store, managerId: string): Promise<LeagueCard[]> {
  return (await membershipsOf(db, managerId)).map(({ id, createdAt, card, place }) => ({
    id,
    createdAt,
    ...card,
    division: place && (place.table ?? 0),
    place: place?.played ? place.place : null,
  }));
}

/** The manager's leagues, and any that they have left which `alsoIds` names. */
export async function leagueSummariesOf(db: Store, managerId: string, alsoIds: string[]): Promise<Summary[]> {
  const memberships = await membershipsOf(db, managerId, alsoIds);
  const clubs = memberships.flatMap(({ id, card }) =>
    card.club && card.next ? { league_id: id, club_id: card.club.id } : [],
  );
  const ofClubs = db.selectFrom('league_plans').where((row) => row.or(clubs.map((club) => row.and(club))));
  const plans = clubs.length > 0 ? await ofClubs.select(['league_id', 'round']).execute() : [];
  const withTeam = (need: Need): Need => {
    if (need.type !== 'fixture') return need;
    const left = plans.filter(({ league_id }) => league_id === need.competition.id);
    return { ...need, teamPicked: left.some(({ round }) => round === need.round || round === USUAL) };
  };
  const named = memberships.flatMap(({ needs }) => needs.map((need) => ('manager' in need ? need.manager?.id : null)));
  const managers = await managersById(db, named);
  const withName = (need: Need): Need =>
    'manager' in need && need.manager ? { ...need, manager: managers.get(need.manager.id) ?? null } : need;
  return memberships.map(({ id, active, card: { name, status, club }, place, needs }) => {
    const identity = club && { name: club.name, colours: club.colours, crest: club.crest };
    return {
      competition: { kind: 'league', id, name },
      entry: status === 'closed' || !active ? null : { status, club: identity, place },
      needs: active ? needs.map(withTeam).map(withName) : [],
    };
  });
}
