import {
  forcedSubstitution,
  freshLegs,
  type PlayerConditions,
  type SubstitutionTuning,
} from '../../engine/computer/bench.ts';
import { t } from '../../languages/en/advice.ts';
import type { Substitution } from '../../protocol/tactics.ts';
import { shortName } from '../../view/short-name.ts';
import type { Advice, Situation } from './situation.ts';

/** The page is not sent the engine's coefficients, so these weigh class against tiredness. */
const RULE_OF_THUMB: SubstitutionTuning = { strength: { offset: 26 }, fatigue: { cost: 0.6 } };
const WORTH_A_SUBSTITUTION = 3.5;
/** By stoppages left: the earliest minute at which to use one, so that the last is there for an injury until late. */
const EARLIEST = [78, 78, 68, 58];
/** With fewer minutes than this to go, fresh legs have no time to tell. */
const TOO_LATE = 3;

function conditionsOf({ report, index, selection }: Situation): PlayerConditions {
  const { players } = report.teams[index];
  const fitness = players.map((player) => player.fitness / 100);
  const booked = [...players.keys()].filter((player) => players[player].yellows > 0);
  return { selection, booked, fitness, load: 0, settledLoad: 0, sheet: { drain: fitness.map(() => 0) } };
}

function maySubstitute({ desk }: Situation): boolean {
  return desk.substitutionsLeft > 0 && (desk.stoppagesLeft > 0 || desk.stoppageOpen);
}

function bringOn({ squad, language }: Situation, substitutions: Substitution[]): Pick<Advice, 'action' | 'change'> {
  const say = t.in(language);
  const swaps = substitutions.map(({ off, on }) =>
    say('substitution', { on: shortName(squad, on), off: shortName(squad, off) }),
  );
  return { action: say('bringOn', { substitutions: swaps }), change: { substitutions } };
}

/** For the injured player or lost goalkeeper who awaits a decision, or else for one who was injured earlier. */
export function replacementAdvice(situation: Situation): Advice | null {
  const { desk, squad, selection, language } = situation;
  const player = desk.decision?.player ?? desk.injured.find((id) => desk.plan.withBall.players.includes(id));
  if (player === undefined || !maySubstitute(situation)) return null;
  const undecided = squad.findIndex(({ id }) => id === player);
  const conditions = { ...conditionsOf(situation), selection: { ...selection, undecided } };
  const forced = forcedSubstitution(conditions, RULE_OF_THUMB);
  if (!forced) return null;
  const say = t.in(language);
  const observation =
    desk.decision?.cause === 'goalkeeper' ? say('emptyGoal') : say('injured', { name: shortName(squad, player) });
  return { id: `substitute:${forced.off}`, observation, ...bringOn(situation, [forced]) };
}

export function freshLegsAdvice(situation: Situation): Advice | null {
  const { desk, squad, minute, lastMinute, language } = situation;
  const { substitutionsLeft, stoppagesLeft, plan } = desk;
  const isTime = minute >= EARLIEST[Math.min(stoppagesLeft, 3)] && minute <= lastMinute - TOO_LATE;
  // Substitutions that a standing order is waiting to make come first.
  const isPlanned = plan.orders.some(({ make }) => make.substitutions?.length);
  if (!isTime || isPlanned || !maySubstitute(situation)) return null;
  const most = Math.min(stoppagesLeft <= 1 ? 3 : 2, substitutionsLeft);
  const fresh = freshLegs(conditionsOf(situation), RULE_OF_THUMB, most, WORTH_A_SUBSTITUTION);
  if (fresh.length === 0) return null;
  const names = fresh.map(({ off }) => shortName(squad, off));
  return {
    // Who is most tired changes by the minute, so this is named for the quarter of an hour.
    id: `fresh-legs:${stoppagesLeft}:${Math.floor(minute / 15)}`,
    observation: t.in(language)('tired', { count: fresh.length, names }),
    ...bringOn(situation, fresh),
  };
}
