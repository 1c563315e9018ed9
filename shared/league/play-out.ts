import type { CupFixture } from '../cup/fixture.ts';
import { startMatch } from '../engine/match.ts';
import { bothSides, SIDES } from '../engine/sides.ts';
import { playOut } from '../engine/step.ts';
import { wholePlay } from '../view/programme.ts';
import { fixturesIn } from './calendar.ts';
import { sideFor, termsOfFixture } from './side.ts';
import { type MatchSummary, summaryOf, takeResults } from './take-result.ts';
import type { LeagueTuning } from './tuning.ts';
import type { Step, World } from './world.ts';

/** A fixture of the world's round, with no room and nobody watching. The AI manager runs both sides. */
export function playFixture(world: World, fixture: CupFixture, tuning: LeagueTuning): MatchSummary {
  const teams = bothSides((side) => sideFor(world, fixture[SIDES[side]] as string, tuning));
  for (const team of teams) team.control = 'normal';
  const { neutral, knockout } = termsOfFixture(world, fixture);
  const seed = `${world.seed}:${world.season}:${fixture.round}:${fixture.slot}`;
  const match = playOut(startMatch({ model: 'possession', neutral, knockout, teams }, seed, tuning.engine));
  return summaryOf(fixture.slot, wholePlay(match), teams);
}

/** Plays every match that is left of the world's round, which `endRound` can then close. */
export function playRound(world: World, tuning: LeagueTuning): Step {
  const matches = fixturesIn(world, world.round).map((fixture) => playFixture(world, fixture, tuning));
  return takeResults(world, world, matches, tuning);
}
