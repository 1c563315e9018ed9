import { type Attribute, blend, type Player } from '../squad/player.ts';
import type { Job } from './role.ts';

const OUTFIELD: Record<Job, readonly Attribute[]> = {
  control: ['composure', 'decisions', 'firstTouch', 'passing', 'teamwork', 'technique', 'vision'],
  build: ['passing', 'composure', 'firstTouch', 'decisions'],
  carry: ['dribbling', 'pace', 'technique', 'movement'],
  create: ['vision', 'passing', 'technique'],
  cross: ['crossing', 'technique'],
  finish: ['finishing', 'movement', 'composure'],
  head: ['heading', 'strength'],
  guard: ['positioning', 'decisions', 'tackling'],
  press: ['workRate', 'teamwork', 'stamina', 'pace'],
  tackle: ['tackling', 'workRate', 'strength'],
  screen: ['positioning', 'decisions', 'teamwork'],
  mark: ['marking', 'positioning'],
  clear: ['heading', 'strength', 'positioning'],
  recover: ['pace', 'positioning'],
  outlet: ['pace', 'movement', 'firstTouch'],
};

/** A goalkeeper does these with his hands. */
const IN_GOAL: Partial<Record<Job, readonly Attribute[]>> = {
  head: ['passing', 'strength'],
  guard: ['positioning', 'decisions'],
  mark: ['reflexes', 'positioning'],
  clear: ['aerialReach', 'handling'],
  recover: ['decisions', 'positioning', 'pace'],
  outlet: ['handling', 'passing'],
};

/** Those that a player uses for it. */
export function attributesFor(job: Job, keeper: boolean = false): readonly Attribute[] {
  return (keeper && IN_GOAL[job]) || OUTFIELD[job];
}

/** How good a player is at a job, from 1 to 20. */
export function jobAbility(player: Player, job: Job): number {
  return blend(player.attributes, attributesFor(job, player.positions[0] === 'GK'));
}
