import { involves } from '../../../shared/cup/fixture.ts';
import { bothSides } from '../../../shared/engine/sides.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import { fixturesIn } from '../../../shared/league/calendar.ts';
import { nextPlayingRoundOf } from '../../../shared/league/next-match.ts';
import { checkUnderWay, ownEntry, roundsInSeason } from '../../../shared/league/organising/league.ts';
import { checkedPlan, checkIsComing } from '../../../shared/league/organising/left-plan.ts';
import { sideFor, termsOfFixture } from '../../../shared/league/side.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import type { ComingTeam, LeftPlan } from '../../../shared/protocol/leagues.ts';
import type { Plan } from '../../../shared/protocol/tactics.ts';
import { programmeOf } from '../../../shared/view/programme.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { LockedLeague } from './change-league.ts';
import { readLeague, readWorld } from './read-league.ts';

/** The `round` of a club's usual plan. */
export const USUAL = -1;

export interface FoundPlan {
  plan: Plan;
  source: 'fixture' | 'usual';
}

/** By club: the plan that was left for this round, or else the usual one. */
export async function plansFor(db: Store, id: string, round: number | null): Promise<Map<string, FoundPlan>> {
  const rows = await db
    .selectFrom('league_plans')
    .selectAll()
    .where('league_id', '=', id)
    .where('round', 'in', [USUAL, round ?? USUAL])
    .orderBy('round')
    .execute();
  return new Map(
    rows.map((row) => [row.club_id, { plan: JSON.parse(row.plan), source: row.round === USUAL ? 'usual' : 'fixture' }]),
  );
}

/** Null is the usual plan. */
export async function plansOfClub(db: Store, id: string, club: string): Promise<Pick<LeftPlan, 'round' | 'plan'>[]> {
  const plans = db.selectFrom('league_plans').select(['round', 'plan']).where('league_id', '=', id);
  const rows = await plans.where('club_id', '=', club).orderBy('round').execute();
  return rows.map(({ round, plan }) => ({ round: round === USUAL ? null : round, plan: JSON.parse(plan) }));
}

export async function deletePlansFor(trx: Store, id: string, round: number): Promise<void> {
  await trx.deleteFrom('league_plans').where('league_id', '=', id).where('round', '=', round).execute();
}

export async function leavePlan(
  locked: LockedLeague,
  tuning: LeagueTuning,
  managerId: string,
  left: LeftPlan,
): Promise<void> {
  const { trx, id, league } = locked;
  const club = ownEntry(league, managerId).id;
  checkUnderWay(league);
  if (left.round !== null) checkIsComing(league, club, left.round, left.season);
  const plan = left.plan && checkedPlan(sideFor(await locked.readWorld(), club, tuning), left.plan);
  const key = { league_id: id, club_id: club, round: left.round ?? USUAL };
  await trx
    .deleteFrom('league_plans')
    .where((row) => row.and(key))
    .execute();
  if (!plan) return;
  await trx
    .insertInto('league_plans')
    .values({ ...key, plan: JSON.stringify(plan) })
    .execute();
}

export async function comingTeamOf(
  db: Store,
  tuning: LeagueTuning,
  id: string,
  managerId: string,
  round: number | null,
): Promise<ComingTeam> {
  const { league } = await readLeague(db, id);
  const club = ownEntry(league, managerId).id;
  const world = await readWorld(db, id);
  if (round !== null && round >= roundsInSeason(league)) throw refuse('no-fixture');
  const found = (await plansFor(db, id, round)).get(club);
  const rested = { ...world, round: Math.max(round ?? 0, nextPlayingRoundOf(world, club)) };
  const team = sideFor(rested, club, tuning, found?.plan);
  const fixture = fixturesIn(world, round ?? USUAL).find((each) => involves(each, club));
  const clubs = fixture ? [fixture.home, fixture.away as string] : [club, club];
  const teams = bothSides((side) => (clubs[side] === club ? team : sideFor(rested, clubs[side], tuning)));
  const terms = fixture ? termsOfFixture(world, fixture) : { neutral: true, knockout: false };
  return {
    team,
    plan: found?.source ?? 'assistant',
    side: clubs[0] === club ? 'home' : 'away',
    opponent: clubs.find((each) => each !== club) ?? null,
    programme: programmeOf({ model: league.settings.model, ...terms, teams }, tuning.engine),
  };
}
