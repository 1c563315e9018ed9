import { ELEVEN } from '../tactics/formations.ts';
import { distance } from '../tactics/roles.ts';
import { ALL_JOBS, CHANNELS, GUARD, PRESS } from './channels.ts';
import { power } from './contest.ts';
import { keeping } from './goalkeeper.ts';
import { type Post, USUAL_EFFORT } from './layout.ts';
import { keeperOf, PLAYING, type Selection } from './selection.ts';
import type { Member } from './squad.ts';
import type { Tuning } from './tuning.ts';

/** A side's strengths, on the scale of one player: a rating plus the tuning's offset. Filled in when the eleven changes. */
export interface Sheet {
  /** By channel. */
  strength: number[];
  /** The eleven's general quality. */
  general: number;
  keeper: number;
  onPitch: number;
  /** By player: fitness lost to a minute's load. */
  drain: number[];
  /** The share of all strengths lost to a minute's load. */
  fade: number;
}

export function blankSheet(squadSize: number): Sheet {
  return {
    strength: CHANNELS.map(() => 0.5),
    general: 0.5,
    keeper: 0.5,
    onPitch: 0,
    drain: new Array<number>(squadSize).fill(0.5),
    fade: 0.5,
  };
}

export function condition(tuning: { fatigue: { cost: number } }, fitness: number): number {
  return 1 - tuning.fatigue.cost * (1 - fitness);
}

const reliances = new WeakMap<Tuning, number[]>();

function relianceByChannel(tuning: Tuning): number[] {
  let reliance = reliances.get(tuning);
  if (!reliance) {
    reliance = CHANNELS.map(({ jobIndex }) => tuning.strength.reliance[ALL_JOBS[jobIndex]]);
    reliances.set(tuning, reliance);
  }
  return reliance;
}

function addDuties(strength: number[], post: Post, member: Member, offset: number, form: number): void {
  const base = offset - member.penalty[post.position];
  for (const duty of post.duties) strength[duty.channel] += duty.weight * (base + member.ability[duty.job]) * form;
}

/** The possession model's reading of a side: who stands where, doing what, and how well. */
export function rateRoles(sheet: Sheet, selection: Selection, fitness: readonly number[], tuning: Tuning): void {
  const { squad, withBall, withoutBall, status } = selection;
  const { strength, drain } = sheet;
  const { fatigue } = tuning;
  const { offset, formations, shortHanded } = tuning.strength;
  for (let channel = 0; channel < strength.length; channel++) strength[channel] = 0;
  let attacking = 0;
  let defending = 0;
  let fading = 0;
  let gaps = 0;
  let onPitch = 0;

  for (let slot = 0; slot < ELEVEN; slot++) {
    const index = withBall.players[slot];
    if (status[index] !== PLAYING) continue;
    const member = squad.members[index];
    const forward = withBall.layout.posts[slot];
    const back = withoutBall.layout.posts[withoutBall.players.indexOf(index)];
    const form = condition(tuning, fitness[index]);
    addDuties(strength, forward, member, offset, form);
    addDuties(strength, back, member, offset, form);
    const quality = offset + member.fit[forward.position];
    attacking += quality * form;
    defending += (offset + member.fit[back.position]) * form;

    const travel = Math.max(0, distance(forward, back) - fatigue.freeTravel);
    const legs = 1 + fatigue.stamina * (fatigue.usualStamina - member.player.attributes.stamina);
    const work =
      fatigue.units[forward.unit] +
      fatigue.roleRunning * (forward.running + back.running) +
      fatigue.travelDrain * travel;
    drain[index] = fatigue.perMinute * legs * work;
    fading += quality * fatigue.cost * drain[index];
    gaps += travel;
    onPitch++;
  }

  const numbers = power(shortHanded, ELEVEN - onPitch);
  const attackFactor = numbers * formations[withBall.layout.formation];
  const defenceFactor = numbers * formations[withoutBall.layout.formation];
  const reliance = relianceByChannel(tuning);
  for (let channel = 0; channel < strength.length; channel++) {
    const general = (channel < PRESS ? attacking : defending) / ELEVEN;
    const blended = general + reliance[channel] * (strength[channel] / USUAL_EFFORT[channel] - general);
    strength[channel] = blended * (channel < PRESS ? attackFactor : defenceFactor);
  }
  strength[GUARD] /= 1 + fatigue.travelGap * gaps;

  const keeper = keeperOf(selection);
  sheet.general = (attacking + defending) / (2 * onPitch);
  sheet.keeper = offset + keeping(squad.members[keeper]);
  sheet.onPitch = onPitch;
  sheet.fade = fading / attacking;
}
