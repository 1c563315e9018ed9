import { conditionOf, planWithout } from '../cup/carry-over.ts';
import { type CupFixture, needsWinner } from '../cup/fixture.ts';
import type { Setup, TeamSetup } from '../engine/setup.ts';
import { fractions } from '../engine/sheet.ts';
import { squadOf } from '../engine/squad.ts';
import type { Plan } from '../protocol/tactics.ts';
import { MAX_SQUAD } from '../squad/player.ts';
import { fitPlan } from '../tactics/fit-plan.ts';
import { roundsInSeason } from './calendar.ts';
import { formEffectOf, unpaidEffectOf } from './players/form-effect.ts';
import { rotatedPlanOf } from './rotation.ts';
import type { CareerTuning, LeagueTuning } from './tuning.ts';
import { clubOf, type LeagueClub, type World } from './world.ts';

const NO_EFFECTS = fractions(MAX_SQUAD);

/** In the order of its players. */
function formEffectsOf(club: LeagueClub, round: number, tuning: CareerTuning): number[] {
  const { indexOf } = squadOf(club.players);
  const unpaid = unpaidEffectOf(club, tuning);
  const effects = NO_EFFECTS.slice(0, club.players.length);
  if (unpaid > 0) effects.fill(formEffectOf(undefined, unpaid, round, tuning));
  for (const player of club.form)
    effects[indexOf.get(player.id) as number] = formEffectOf(player, unpaid, round, tuning);
  return effects;
}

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
      : rotatedPlanOf(club, { fitness, unavailable }, tuning),
    control: club.human ? 'manager' : 'normal',
    fitness,
    form: formEffectsOf(club, world.round, tuning.careers),
    unavailable,
  };
}

/** A cup tie needs a winner, and the final is at a neutral ground. */
export function termsOfFixture({ rules }: World, fixture: CupFixture): Pick<Setup, 'neutral' | 'knockout'> {
  const knockout = needsWinner(fixture);
  return { knockout, neutral: knockout && fixture.round === roundsInSeason(rules) - 1 };
}
