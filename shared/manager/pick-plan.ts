import { styleOf } from '../engine/computer/styles.ts';
import { rateRoles } from '../engine/models/strengths.ts';
import { selectionOf } from '../engine/selection.ts';
import type { TeamSetup } from '../engine/setup.ts';
import { blankSheet, condition, fractions } from '../engine/sheet.ts';
import { fitAt, penaltyAt, squadOf } from '../engine/squad.ts';
import { tablesOf } from '../engine/tables.ts';
import type { Tuning } from '../engine/tuning.ts';
import type { AiLevel } from '../protocol/choices.ts';
import type { Plan } from '../protocol/tactics.ts';
import { typicalAttributes } from '../squad/attributes.ts';
import { mean } from '../squad/averages.ts';
import { SQUAD_PLACES } from '../squad/generate.ts';
import { MIN_SQUAD, type Player, ratingOf } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { roleFit } from '../tactics/fit.ts';
import { FORMATIONS } from '../tactics/formations.ts';
import { PRESETS, type Tactic } from '../tactics/presets.ts';
import { fillSlots, movesBetween } from '../tactics/reshape.ts';
import { PHASES } from '../tactics/role.ts';

export type Candidates = Pick<TeamSetup, 'players' | 'fitness' | 'unavailable'>;

/** The easy computer leaves this many of its best outfielders on the bench. */
const RESTED_WHEN_EASY = 10;

/** Being out of position counts this much again, so that a natural plays unless he is clearly worse. */
const RELUCTANCE = 0.75;

function availableOf({ players, unavailable = [] }: Candidates): Player[] {
  return players.filter(({ id }) => !unavailable.includes(id));
}

/** The best eleven for a way of playing, allowing for tiredness. */
export function planFor(team: Candidates, tactic: Tactic, tuning: Tuning): Plan {
  const available = availableOf(team);
  if (available.length < MIN_SQUAD)
    throw new Error(`A team needs ${MIN_SQUAD} available players, and this one has ${available.length}.`);
  const squad = squadOf(team.players);
  const candidates = available.map((player) => ({
    id: player.id,
    index: team.players.indexOf(player),
    form: condition(tuning.fatigue.cost, (team.fitness?.[player.id] ?? 100) / 100),
  }));
  const positions = FORMATIONS[tactic.withBall.formation].map(({ position }) => POSITIONS.indexOf(position));
  const eleven = fillSlots(
    positions,
    candidates,
    ({ index, form }, position) =>
      (tuning.strength.offset + fitAt(squad, index, position) - RELUCTANCE * penaltyAt(squad, index, position)) * form,
  );
  const moves = movesBetween(tactic.withBall.formation, tactic.withoutBall.formation, (from, position) =>
    fitAt(squad, eleven[from].index, POSITIONS.indexOf(position)),
  );
  return {
    withBall: { ...tactic.withBall, players: eleven.map(({ id }) => id) },
    withoutBall: { ...tactic.withoutBall, players: moves.map((from) => eleven[from].id) },
    levers: tactic.levers,
    lane: null,
    cover: null,
    takers: { corners: null, freeKicks: null, penalties: null, shootout: [] },
    orders: [],
  };
}

/** The eleven's mean fit for their roles in both shapes, from 1 to 20. */
function meanFit(plan: Plan, players: readonly Player[]): number {
  const fits = PHASES.flatMap((phase) => {
    const shape = plan[phase];
    return players.flatMap((player) => {
      const slot = shape.players.indexOf(player.id);
      return slot < 0 ? [] : roleFit(player, phase, shape.roles[slot], FORMATIONS[shape.formation][slot].position);
    });
  });
  return mean(fits);
}

/** Rating points that a step of a lever is worth, for each unit by which the players lean its way. */
const LEANING_WORTH = 0.4;

/** How well a plan suits its players, in rating points: their fit for their roles, and its levers for what they are made for. */
function suitOf(plan: Plan, players: Player[], tuning: Tuning): number {
  const sheet = blankSheet(players.length);
  rateRoles(sheet, selectionOf({ players }, plan), fractions(players.length).fill(1), tablesOf(tuning));
  const { directness, width, press, line } = plan.levers;
  const leanings =
    directness * (sheet.longBalls - 1) +
    width * (sheet.flanks - 1) +
    press * (sheet.pressing - 1) +
    line * (sheet.highLine - 1);
  return meanFit(plan, players) + LEANING_WORTH * leanings;
}

function withStarsRested(team: Candidates): Candidates {
  const available = availableOf(team);
  const stars = available
    .filter((player) => player.positions[0] !== 'GK')
    .sort((a, b) => ratingOf(b) - ratingOf(a))
    .slice(0, Math.min(RESTED_WHEN_EASY, available.length - MIN_SQUAD));
  return { ...team, unavailable: [...(team.unavailable ?? []), ...stars.map(({ id }) => id)] };
}

const USUAL_SQUAD: Player[] = SQUAD_PLACES.map(([number, ...positions]) => ({
  id: `${number}`,
  name: '',
  number,
  age: 25,
  positions,
  attributes: typicalAttributes(positions[0], 12),
}));
const usualSuits = new WeakMap<Tuning, number[]>();

/** By preset. Some ask less of every squad than others, so a squad is compared with one that has no character at all. */
function usualSuitsOf(tuning: Tuning): number[] {
  const suits =
    usualSuits.get(tuning) ??
    PRESETS.map((preset) => suitOf(planFor({ players: USUAL_SQUAD }, preset, tuning), USUAL_SQUAD, tuning));
  usualSuits.set(tuning, suits);
  return suits;
}

/** A line-up for each preset, the one that suits the squad best first. */
export function plansBySuit(team: Candidates, tuning: Tuning): Plan[] {
  const suited = PRESETS.map((preset, index) => {
    const plan = planFor(team, preset, tuning);
    return { plan, suit: suitOf(plan, team.players, tuning) - usualSuitsOf(tuning)[index] };
  });
  return suited.sort((a, b) => b.suit - a.suit).map(({ plan }) => plan);
}

function candidatesAt(level: AiLevel, team: Candidates): Candidates {
  return level === 'easy' ? withStarsRested(team) : team;
}

/** The preset that suits the squad best. A person starts from it. */
export function pickPlan(team: Candidates, tuning: Tuning, level: AiLevel = 'normal'): Plan {
  return plansBySuit(candidatesAt(level, team), tuning)[0];
}

/** What a club that the computer manages kicks off with: the opening of its style. */
export function clubPlan(club: Candidates & Pick<TeamSetup, 'name'>, tuning: Tuning, level: AiLevel): Plan {
  return planFor(candidatesAt(level, club), styleOf(club).opening, tuning);
}
