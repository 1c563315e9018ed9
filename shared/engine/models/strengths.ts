import { ELEVEN } from '../../tactics/formations.ts';
import { distance } from '../../tactics/roles.ts';
import { BUILD, CHANNELS, CLEAR, CONTROL, CREATE, CROSS, GUARD, HEAD, PRESS, RECOVER, SCREEN } from '../channels.ts';
import { clamp, power } from '../contest.ts';
import { keeping } from '../goalkeeper.ts';
import type { Layout } from '../layout.ts';
import { keeperOf, PLAYING, type Selection } from '../selection.ts';
import { condition, type Sheet } from '../sheet.ts';
import { STAMINA, traitOf } from '../squad.ts';
import type { Tables } from '../tables.ts';
import type { Tuning } from '../tuning.ts';
import { sumWithBall, sumWithoutBall } from './channel-sums.ts';
import { rateDuellers } from './duels.ts';

/** Fills in how fast each player tires, and returns the eleven's total condition and how far they travel beyond what is free. */
function rateLegs(
  sheet: Sheet,
  { squad, status, withBall, withoutBall }: Selection,
  fitness: readonly number[],
  tables: Tables,
): { travelled: number; form: number } {
  const { fatigue } = tables.tuning;
  let travelled = 0;
  let drained = 0;
  let form = 0;
  sheet.onPitch = 0;
  for (let slot = 0; slot < ELEVEN; slot++) {
    const player = withBall.players[slot];
    if (status[player] !== PLAYING) continue;
    let otherSlot = slot;
    while (withoutBall.players[otherSlot] !== player) otherSlot = otherSlot === ELEVEN - 1 ? 0 : otherSlot + 1;
    const forward = withBall.layout.posts[slot];
    const back = withoutBall.layout.posts[otherSlot];
    const travel = Math.max(0, distance(forward, back) - fatigue.freeTravel);
    const legs = 1 + fatigue.stamina * (fatigue.usualStamina - traitOf(squad, player, STAMINA));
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

  return { travelled, form };
}

/** How much better a side is at one job than another, however much effort its roles put into each. */
function leaning(
  { strength }: Sheet,
  { totals }: Layout,
  { strength: { leanings } }: Tuning,
  job: number,
  rather: number,
): number {
  if (strength[job] === 0 || strength[rather] === 0) return 1;
  return clamp(
    1 + leanings.slope * ((strength[job] * totals[rather]) / (strength[rather] * totals[job]) - 1),
    1 / leanings.most,
    leanings.most,
  );
}

/** Reads the channels as `sumWithBall` and `sumWithoutBall` leave them. */
function rateLeanings(sheet: Sheet, { withBall, withoutBall }: Selection, tuning: Tuning): void {
  sheet.longBalls = leaning(sheet, withBall.layout, tuning, HEAD, BUILD);
  sheet.flanks = leaning(sheet, withBall.layout, tuning, CROSS, CREATE);
  sheet.pressing = leaning(sheet, withoutBall.layout, tuning, PRESS, SCREEN);
  sheet.highLine = leaning(sheet, withoutBall.layout, tuning, RECOVER, CLEAR);
}

/** Blends the channels from `first` up to `end` with the eleven's general quality. */
function blend(strength: number[], tables: Tables, first: number, end: number, general: number, factor: number): void {
  const { perEffort, reliance } = tables;
  const pitchedIn = tables.tuning.strength.pitchIn * general;
  for (let channel = first; channel < end; channel++) {
    const specialists = pitchedIn + perEffort[channel] * strength[channel];
    // A harmonic mean: neglecting a job costs more than piling into another gains, so no extreme plan runs away.
    strength[channel] =
      factor * ((general * specialists) / (specialists + reliance[channel] * (general - specialists)));
  }
}

/** The possession model's reading of a side: who stands where, doing what, and how well. */
export function rateRoles(sheet: Sheet, selection: Selection, fitness: readonly number[], tables: Tables): void {
  const { fatigue, strength, duels } = tables.tuning;
  const { travelled, form } = rateLegs(sheet, selection, fitness, tables);
  const attacking = sumWithBall(sheet, selection, fitness, tables.tuning);
  const defending = sumWithoutBall(sheet, selection, fitness, tables.tuning);
  rateLeanings(sheet, selection, tables.tuning);
  rateDuellers(sheet.attackers, selection, selection.withBall, tables.involvement.withBall, duels);
  rateDuellers(sheet.defenders, selection, selection.withoutBall, tables.involvement.withoutBall, duels);
  const missing = ELEVEN - sheet.onPitch;
  const attackFactor =
    power(strength.shortHanded.withBall, missing) * tables.formations[selection.withBall.layout.formationIndex];
  const defenceFactor =
    power(strength.shortHanded.withoutBall, missing) * tables.formations[selection.withoutBall.layout.formationIndex];
  blend(sheet.strength, tables, CONTROL, PRESS, attacking / ELEVEN, attackFactor);
  blend(sheet.strength, tables, PRESS, CHANNELS.length, defending / ELEVEN, defenceFactor);
  sheet.strength[GUARD] /= 1 + fatigue.travelGap * travelled;
  sheet.general = (attacking + defending) / (2 * form);
  sheet.keeper = strength.offset + keeping(selection.squad, keeperOf(selection));
}
