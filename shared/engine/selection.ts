import type { Plan, Shape, StandingOrder, Takers } from '../protocol/tactics.ts';
import { IN_GOAL } from '../tactics/formations.ts';
import type { Lane } from '../tactics/lanes.ts';
import type { Levers } from '../tactics/levers.ts';
import type { Phase } from '../tactics/role.ts';
import type { Lineup } from './events.ts';
import { type Layout, layoutOf } from './layout.ts';
import type { TeamSetup } from './setup.ts';
import { inForm, type Squad, squadOf } from './squad.ts';

/** Where a player is. The injured and the sent-off keep their slots, which are empty. */
export const BENCH = 0;
export const PLAYING = 1;
export const INJURED = 2;
export const SENT_OFF = 3;
export const REPLACED = 4;
export const UNAVAILABLE = 5;

export const NOBODY = -1;

export class Placing {
  layout: Layout;
  /** By slot. */
  players: readonly number[];
  /** The layout's, one step nearer, since play waits for each draw from it. */
  parts: Uint8Array;

  constructor(layout: Layout, players: readonly number[]) {
    this.layout = layout;
    this.players = players;
    this.parts = layout.parts;
  }
}

/**
 * All that a manager decides, and all that the laws need in order to judge a command. A selection that a match
 * holds is never altered, only replaced, so a command can be tried on a copy and applies whole or not at all.
 */
export class Selection {
  squad: Squad;
  withBall: Placing;
  withoutBall: Placing;
  levers: Levers;
  lane: Lane | null;
  cover: Lane | null;
  /** The id of one of the other side's players. */
  mark: string | null;
  takers: Takers;
  orders: readonly StandingOrder[];
  /** By player. */
  status: readonly number[];
  substitutions: number;
  stoppages: number;
  /** The tick of the last stoppage used. Substitutions at one tick share it. */
  stoppageTick: number;
  /** The injured player or lost goalkeeper about whom nothing has been decided yet. */
  undecided: number;

  constructor(from: Selection) {
    this.squad = from.squad;
    this.withBall = from.withBall;
    this.withoutBall = from.withoutBall;
    this.levers = from.levers;
    this.lane = from.lane;
    this.cover = from.cover;
    this.mark = from.mark;
    this.takers = from.takers;
    this.orders = from.orders;
    this.status = from.status;
    this.substitutions = from.substitutions;
    this.stoppages = from.stoppages;
    this.stoppageTick = from.stoppageTick;
    this.undecided = from.undecided;
  }
}

export function copySelection(from: Selection): Selection {
  return new Selection(from);
}

function placingOf(squad: Squad, phase: Phase, shape: Shape): Placing {
  const players: number[] = [];
  for (const id of shape.players) {
    const index = squad.indexOf.get(id);
    if (index === undefined) throw new Error(`The plan names "${id}", who is not in the squad.`);
    players.push(index);
  }
  return new Placing(layoutOf(phase, shape.formation, shape.roles), players);
}

export function selectionOf(team: Pick<TeamSetup, 'players' | 'unavailable' | 'form'>, plan: Plan): Selection {
  const squad = team.form ? inForm(squadOf(team.players), team.form) : squadOf(team.players);
  const withBall = placingOf(squad, 'withBall', plan.withBall);
  const status: number[] = [];
  while (status.length < squad.ids.length) status.push(BENCH);
  for (const id of team.unavailable ?? []) {
    const player = squad.indexOf.get(id);
    if (player !== undefined) status[player] = UNAVAILABLE;
  }
  for (const player of withBall.players) status[player] = PLAYING;
  const { levers } = plan;
  return new Selection({
    squad,
    withBall,
    withoutBall: placingOf(squad, 'withoutBall', plan.withoutBall),
    levers: changeLevers(levers, levers),
    lane: plan.lane,
    cover: plan.cover,
    mark: plan.mark ?? null,
    takers: plan.takers,
    orders: plan.orders,
    status,
    substitutions: 0,
    stoppages: 0,
    stoppageTick: NOBODY,
    undecided: NOBODY,
  });
}

export function changeLevers(levers: Levers, change: Partial<Levers>): Levers {
  return {
    tempo: change.tempo ?? levers.tempo,
    width: change.width ?? levers.width,
    directness: change.directness ?? levers.directness,
    line: change.line ?? levers.line,
    press: change.press ?? levers.press,
    mentality: change.mentality ?? levers.mentality,
    tackling: change.tackling ?? levers.tackling,
  };
}

export function lineupOf(squad: Squad, placing: Placing): Lineup {
  return { formation: placing.layout.formation, players: placing.players.map((index) => squad.ids[index]) };
}

export function shapeOf(squad: Squad, placing: Placing): Shape {
  const { formation, players } = lineupOf(squad, placing);
  return { formation, players, roles: placing.layout.roles.slice() };
}

/** `alike` is an earlier plan with the same shapes. They are reused, not rebuilt. */
export function planOf(selection: Selection, alike?: Plan): Plan {
  const { squad, withBall, withoutBall, levers, lane, cover, mark, takers, orders } = selection;
  const plan: Plan = {
    withBall: alike?.withBall ?? shapeOf(squad, withBall),
    withoutBall: alike?.withoutBall ?? shapeOf(squad, withoutBall),
    levers,
    lane,
    cover,
    takers,
    orders: [...orders],
  };
  if (mark !== null) plan.mark = mark;
  return plan;
}

export function idsWith(selection: Selection, ...statuses: number[]): string[] {
  return selection.squad.ids.filter((_, index) => statuses.includes(selection.status[index]));
}

export function keeperOf(selection: Selection): number {
  return selection.withBall.players[IN_GOAL];
}

export function goalIsEmpty(selection: Selection): boolean {
  return selection.status[keeperOf(selection)] !== PLAYING;
}

/** Swaps two players' slots. If one has no slot, as a substitute has not, the other ends up without one. */
export function exchanged(placing: Placing, one: number, other: number): Placing {
  const players = placing.players.slice();
  for (let slot = 0; slot < players.length; slot++) {
    if (players[slot] === one) players[slot] = other;
    else if (players[slot] === other) players[slot] = one;
  }
  return new Placing(placing.layout, players);
}
