import { ELEVEN } from '../../tactics/formations.ts';
import { distance } from '../../tactics/roles.ts';
import { GUARD, PRESS } from '../channels.ts';
import { power } from '../contest.ts';
import { keeping } from '../goalkeeper.ts';
import { keeperOf, PLAYING, type Placing, type Selection } from '../selection.ts';
import { condition, type Sheet } from '../sheet.ts';
import { abilityIn, fitAt, penaltyAt } from '../squad.ts';
import type { Tables } from '../tables.ts';

/** Fills in the channels of one shape, `from` up to `to`, and returns its players' general quality. */
function rateShape(
  sheet: Sheet,
  { squad, status }: Selection,
  { layout, players }: Placing,
  fitness: readonly number[],
  tables: Tables,
  from: number,
  to: number,
): number {
  const { strength } = sheet;
  const { offset, shortHanded } = tables.tuning.strength;
  const { cost } = tables.tuning.fatigue;
  for (let channel = from; channel < to; channel++) strength[channel] = 0;
  let quality = 0;
  for (let slot = 0; slot < ELEVEN; slot++) {
    const player = players[slot];
    if (status[player] !== PLAYING) continue;
    const { position, channels, efforts } = layout.posts[slot];
    const form = condition(cost, fitness[player]);
    const base = offset - penaltyAt(squad, player, position);
    for (let duty = 0; duty < channels.length; duty++) {
      const channel = channels[duty];
      strength[channel] += efforts[duty] * (base + abilityIn(squad, player, channel)) * form;
    }
    quality += (offset + fitAt(squad, player, position)) * form;
  }
  const factor = tables.formations[layout.formationIndex] * power(shortHanded, ELEVEN - sheet.onPitch);
  for (let channel = from; channel < to; channel++) {
    strength[channel] =
      factor * ((tables.general[channel] * quality) / ELEVEN + tables.perEffort[channel] * strength[channel]);
  }
  return quality / sheet.onPitch;
}

/** Fills in how fast each player tires, and returns how far the eleven travel beyond what is free. */
function rateLegs(
  sheet: Sheet,
  { squad, status, withBall, withoutBall }: Selection,
  fitness: readonly number[],
  tables: Tables,
): number {
  const { fatigue } = tables.tuning;
  let travelled = 0;
  let drained = 0;
  let form = 0;
  sheet.onPitch = 0;
  for (let slot = 0; slot < ELEVEN; slot++) {
    const player = withBall.players[slot];
    if (status[player] !== PLAYING) continue;
    let otherSlot = slot;
    while (withoutBall.players[otherSlot] !== player) otherSlot = (otherSlot + 1) % ELEVEN;
    const forward = withBall.layout.posts[slot];
    const back = withoutBall.layout.posts[otherSlot];
    const travel = Math.max(0, distance(forward, back) - fatigue.freeTravel);
    const legs = 1 + fatigue.stamina * (fatigue.usualStamina - squad.members[player].stamina);
    const work =
      tables.drain[forward.unitIndex] +
      fatigue.roleRunning * (forward.running + back.running) +
      fatigue.travelDrain * travel;
    sheet.drain[player] = fatigue.perMinute * legs * work;
    drained += sheet.drain[player];
    form += condition(fatigue.cost, fitness[player]);
    travelled += travel;
    sheet.onPitch++;
  }
  sheet.fade = (fatigue.cost * drained) / form;
  return travelled;
}

/** The possession model's reading of a side: who stands where, doing what, and how well. */
export function rateRoles(sheet: Sheet, selection: Selection, fitness: readonly number[], tables: Tables): void {
  const { fatigue, strength } = tables.tuning;
  const travelled = rateLegs(sheet, selection, fitness, tables);
  const attacking = rateShape(sheet, selection, selection.withBall, fitness, tables, 0, PRESS);
  const defending = rateShape(sheet, selection, selection.withoutBall, fitness, tables, PRESS, sheet.strength.length);
  sheet.strength[GUARD] /= 1 + fatigue.travelGap * travelled;
  sheet.general = (attacking + defending) / 2;
  sheet.keeper = strength.offset + keeping(selection.squad, keeperOf(selection));
}
