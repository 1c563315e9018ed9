import { conditionOf, planWithout } from '../cup/carry-over.ts';
import { type CupFixture, needsWinner } from '../cup/fixture.ts';
import type { Setup, TeamSetup } from '../engine/setup.ts';
import type { Plan } from '../protocol/tactics.ts';
import { fitPlan } from '../tactics/fit-plan.ts';
import { roundsInSeason } from './calendar.ts';
import { rotatedPlanOf } from './rotation.ts';
import type { LeagueTuning } from './tuning.ts';
import { clubOf, type World } from './world.ts';

/**
 * A club's side for the world's round. In a plan that was `left` for it, only those who cannot play or have gone are
 * replaced. With none, the assistant picks a side and rests the tired.
 */
export function sideFor(world: World, clubId: string, tuning: LeagueTuning, left?: Plan | null): TeamSetup {
  const club = clubOf(world, clubId);
  const { identity, players } = club;
  const { fitness, unavailable } = conditionOf(club.form, players.length, world.round, tuning.careers.matches);
  return {
    name: identity.name,
    colours: identity.colours,
    crest: identity.crest,
    players,
    plan: left
      ? planWithout(fitPlan(left, players), players, unavailable)
      : rotatedPlanOf(club, world.round, unavailable, tuning),
    control: club.human ? 'manager' : 'normal',
    fitness,
    unavailable,
  };
}

/** A cup tie needs a winner, and the final is at a neutral ground. */
export function termsOfFixture({ rules }: World, fixture: CupFixture): Pick<Setup, 'neutral' | 'knockout'> {
  const knockout = needsWinner(fixture);
  return { knockout, neutral: knockout && fixture.round === roundsInSeason(rules) - 1 };
}
