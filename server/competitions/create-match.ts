import { conditionOf, planWithout } from '../../shared/cup/carry-over.ts';
import { type Cup, entrantById } from '../../shared/cup/cup.ts';
import { firstManagerOf } from '../../shared/cup/entries.ts';
import { type CupFixture, isOneOff, needsWinner } from '../../shared/cup/fixture.ts';
import type { TeamSetup } from '../../shared/engine/setup.ts';
import { bothSides, type Pair } from '../../shared/engine/sides.ts';
import { clubPlan, pickPlan } from '../../shared/manager/pick-plan.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { Terms } from '../matches/rules/fixture.ts';
import { insertFixture } from '../matches/storage/rows.ts';
import type { Tunings } from '../matches/storage/tunings.ts';
import type { Fixtures } from '../matchmaking/fixtures.ts';
import { notify } from '../notifications/queue.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Yield } from '../platform/yield.ts';
import { cupMatchNotifications } from './cup-notifications.ts';
import { type CupSquad, readFixtures, readSquad } from './read-cup.ts';
import { type CupClaim, changeCup, writeFixtures } from './write-cup.ts';

export interface CreateMatchDeps {
  db: Store;
  fixtures: Fixtures;
  tunings: Tunings;
  yieldTurn: Yield;
}

export function managersFor(
  cup: Cup,
  { home, away }: CupFixture,
  members: ReadonlyMap<string | null, Manager | null>,
): Pair<Manager | null> {
  return bothSides((side) => members.get(entrantById(cup, side === 0 ? home : (away as string)).managerId) ?? null);
}

function termsOf(cupId: string, cup: Cup, fixture: CupFixture): Terms {
  const { model, paceMs, readyMs, squads, level } = cup.settings;
  return {
    occasion: 'competition',
    cupId,
    mayConcede: [firstManagerOf(cup, fixture.home), firstManagerOf(cup, fixture.away as string)],
    model,
    level,
    paceMs,
    readyMs,
    squads: squads === 'draft' ? 'as-they-are' : squads,
    knockout: needsWinner(fixture),
    neutral: isOneOff(fixture),
    firstLeg: fixture.firstLeg,
    listed: false,
  };
}

async function teamOf(
  { db, tunings, yieldTurn }: CreateMatchDeps,
  id: string,
  cup: Cup,
  entrantId: string,
): Promise<TeamSetup> {
  await yieldTurn();
  const { club, managerId } = entrantById(cup, entrantId);
  const { players, plan, form } = (await readSquad(db, id, entrantId)) as CupSquad;
  const condition = cup.settings.carryOver ? conditionOf(form, players.length, cup.round) : undefined;
  const team = { ...club, ...condition, players };
  const { level = 'normal' } = cup.settings;
  if (managerId === null) return { ...team, plan: clubPlan(team, tunings.current, level), control: level };
  const own = plan && planWithout(plan, players, condition?.unavailable ?? []);
  return { ...team, plan: own || pickPlan(team, tunings.current), control: 'manager' };
}

/** Gives a fixture of the open round its match, once. Teams are picked first, so that the transaction is short. */
export async function createMatch(
  deps: CreateMatchDeps,
  claim: CupClaim,
  cup: Cup,
  fixture: CupFixture,
  managers: Pair<Manager | null>,
): Promise<void> {
  const { id } = claim;
  const home = await teamOf(deps, id, cup, fixture.home);
  const away = await teamOf(deps, id, cup, fixture.away as string);
  const match = deps.fixtures.draft({ terms: termsOf(id, cup, fixture), managers, teams: [home, away] });
  await deps.db.transaction().execute((trx) =>
    changeCup(trx, claim, async (latest) => {
      const round = await readFixtures(trx, id, [fixture.round, fixture.round]);
      if (latest.status !== 'live' || round.some(({ slot, matchId }) => slot === fixture.slot && matchId))
        return latest;
      await insertFixture(trx, match);
      await notify(trx, cupMatchNotifications(match, latest));
      await writeFixtures(trx, id, [{ ...fixture, matchId: match.id }]);
      return latest;
    }),
  );
}
