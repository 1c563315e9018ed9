import type { Condition } from '../cup/carry-over.ts';
import { condition, fractions } from '../engine/sheet.ts';
import { fitAt, penaltyAt, type Squad, squadOf } from '../engine/squad.ts';
import type { Tuning } from '../engine/tuning.ts';
import { clubPlan, pickPlan } from '../manager/pick-plan.ts';
import type { Plan } from '../protocol/tactics.ts';
import { MAX_SQUAD, type Player } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { ELEVEN, FORMATIONS } from '../tactics/formations.ts';
import type { LeagueTuning } from './tuning.ts';
import type { LeagueClub } from './world.ts';

/** A club's plan with everybody fit. Players are named by their places in its squad, as the engine names them. */
interface FirstChoice {
  /** Of a computer's club, whose style follows from it. */
  name: string | null;
  tuning: Tuning;
  squad: Squad;
  plan: Plan;
  /** By slot with the ball: who plays there, and its place in `POSITIONS`. */
  eleven: number[];
  positions: number[];
  /** By slot without the ball: the same player's slot with it. */
  slotsWithBall: number[];
}

const FRESH = fractions(MAX_SQUAD).fill(1);
const firstChoices = new WeakMap<readonly Player[], FirstChoice>();

/** A computer's club plays in its style, and a person's in the way that suits it best. Kept, since a squad seldom changes. */
function firstChoiceOf({ players, human, identity }: LeagueClub, tuning: Tuning): FirstChoice {
  const name = human ? null : identity.name;
  const known = firstChoices.get(players);
  if (known?.name === name && known.tuning === tuning) return known;
  const squad = squadOf(players);
  const plan = name === null ? pickPlan({ players }, tuning) : clubPlan({ name, players }, tuning, 'normal');
  const { withBall, withoutBall } = plan;
  const eleven = withBall.players.map((id) => squad.indexOf.get(id) as number);
  const positions = FORMATIONS[withBall.formation].map(({ position }) => POSITIONS.indexOf(position));
  const slotsWithBall = withoutBall.players.map((id) => withBall.players.indexOf(id));
  const choice = { name, tuning, squad, plan, eleven, positions, slotsWithBall };
  firstChoices.set(players, choice);
  return choice;
}

/** Whoever of those not `picked` would do better in a slot than its first choice, or else the first choice. */
function bestFor(
  { squad, eleven, positions }: FirstChoice,
  slot: number,
  freshness: readonly number[],
  picked: readonly number[],
  { engine, careers }: LeagueTuning,
): number {
  const { offset } = engine.strength;
  const position = positions[slot];
  const size = squad.ids.length;
  let best = eleven[slot];
  let toBeat =
    (offset + fitAt(squad, best, position) - penaltyAt(squad, best, position)) * freshness[best] +
    careers.matches.restMargin;
  for (let rank = 0; rank < size; rank++) {
    const player = squad.depth[position * size + rank];
    const atHisBest = offset + fitAt(squad, player, position);
    if (atHisBest <= toBeat) break;
    const worth = (atHisBest - penaltyAt(squad, player, position)) * freshness[player];
    if (worth <= toBeat || picked.includes(player) || eleven.includes(player)) continue;
    best = player;
    toBeat = worth;
  }
  return best;
}

/** The first choices, less those who cannot play and those who are so tired that a reserve would do better. */
export function rotatedPlanOf(club: LeagueClub, { fitness, unavailable }: Condition, tuning: LeagueTuning): Plan {
  const first = firstChoiceOf(club, tuning.engine);
  const { squad, plan, eleven } = first;
  const freshness = FRESH.slice();
  for (let player = 0; player < squad.ids.length; player++) {
    freshness[player] = condition(tuning.engine.fatigue.cost, (fitness[squad.ids[player]] ?? 100) / 100);
  }
  for (const id of unavailable) freshness[squad.indexOf.get(id) as number] = 0;
  const picked = eleven.slice();
  // The absent go first, so that resting a player never uses up the only cover for one of them.
  for (const isAbsent of [true, false]) {
    for (let slot = 0; slot < ELEVEN; slot++) {
      if ((freshness[eleven[slot]] === 0) === isAbsent) picked[slot] = bestFor(first, slot, freshness, picked, tuning);
    }
  }
  const ids = picked.map((player) => squad.ids[player]);
  const { withBall, withoutBall, levers, lane, cover, takers, orders } = plan;
  // biome-ignore format: a row for each shape, and one for the rest
  return {
    withBall: { formation: withBall.formation, players: ids, roles: withBall.roles },
    withoutBall: { formation: withoutBall.formation, players: first.slotsWithBall.map((slot) => ids[slot]), roles: withoutBall.roles },
    levers, lane, cover, takers, orders,
  };
}
