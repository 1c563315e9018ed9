import { power } from '../engine/contest.ts';
import type { TeamSetup } from '../engine/setup.ts';
import type { ListedEntrant } from '../protocol/cups.ts';
import type { Plan } from '../protocol/tactics.ts';
import { byId } from '../squad/by-id.ts';
import { MIN_SQUAD, type Player } from '../squad/player.ts';
import { positionFit } from '../tactics/fit.ts';
import { FORMATIONS } from '../tactics/formations.ts';
import { fillSlots, substituteIn } from '../tactics/reshape.ts';
import type { Form, PlayerForm } from './form.ts';

export interface RecoveryRules {
  /** The share of a player's tiredness that is still there a round later. */
  tirednessKept: number;
  fewestAvailable: number;
}

const CUP_RECOVERY: RecoveryRules = { tirednessKept: 0.35, fewestAvailable: MIN_SQUAD };

export type Absentee = ListedEntrant['absentees'][number];

/** A club can always field a side: if it comes to that, those nearest to a return play. */
export function absenteesOf(form: Form, squadSize: number, rules: RecoveryRules = CUP_RECOVERY): Absentee[] {
  const absentees: Absentee[] = [];
  for (const { id, name, absence } of form) {
    if (absence) absentees.push({ id, name, reason: absence.reason, matches: absence.matches });
  }
  if (absentees.length === 0) return absentees;
  return absentees.sort((a, b) => b.matches - a.matches).slice(0, Math.max(0, squadSize - rules.fewestAvailable));
}

/** Percent, at the start of that round. */
export function fitnessIn({ fitness, lastRound }: PlayerForm, round: number, rules: RecoveryRules): number {
  return Math.round(100 - (100 - fitness) * power(rules.tirednessKept, round - lastRound));
}

export type Condition = Required<Pick<TeamSetup, 'fitness' | 'unavailable'>>;

export function conditionOf(
  form: Form,
  squadSize: number,
  round: number,
  rules: RecoveryRules = CUP_RECOVERY,
): Condition {
  const fitness = byId<number>();
  for (const player of form) {
    const percent = fitnessIn(player, round, rules);
    if (percent < 100) fitness[player.id] = percent;
  }
  return { fitness, unavailable: absenteesOf(form, squadSize, rules).map(({ id }) => id) };
}

/** A manager's own plan, with the best stand-ins for those who cannot play, and no duty or order that names them. */
export function planWithout(plan: Plan, players: readonly Player[], unavailable: readonly string[]): Plan {
  if (unavailable.length === 0) return plan;
  const { formation, players: eleven } = plan.withBall;
  const missing = eleven.filter((id) => unavailable.includes(id));
  const bench = players.filter(({ id }) => !eleven.includes(id) && !unavailable.includes(id));
  const slots = missing.map((id) => FORMATIONS[formation][eleven.indexOf(id)]);
  const standIns = slots.length ? fillSlots(slots, bench, (player, slot) => positionFit(player, slot.position)) : [];
  const changed = [...unavailable, ...standIns.map(({ id }) => id)];
  const fit = (id: string | null): string | null => (id !== null && unavailable.includes(id) ? null : id);
  const { corners, freeKicks, penalties, shootout } = plan.takers;
  return {
    ...missing.reduce((next, off, index) => substituteIn(next, { off, on: standIns[index].id }), plan),
    takers: {
      corners: fit(corners),
      freeKicks: fit(freeKicks),
      penalties: fit(penalties),
      shootout: shootout.filter(fit),
    },
    orders: plan.orders.filter(({ make }) => !changed.some((id) => JSON.stringify(make).includes(JSON.stringify(id)))),
  };
}
