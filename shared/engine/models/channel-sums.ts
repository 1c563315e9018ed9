import { fitFrom } from '../../tactics/fit.ts';
import { ELEVEN } from '../../tactics/formations.ts';
import { CENTRE, LEFT, RIGHT } from '../../tactics/lanes.ts';
import { ROLE_TOTAL } from '../../tactics/role.ts';
import {
  BUILD,
  CARRY,
  CHANNELS,
  CLEAR,
  CONTROL,
  CREATE,
  CROSS,
  FINISH,
  GUARD,
  HEAD,
  MARK,
  OUTLET,
  PRESS,
  RECOVER,
  SCREEN,
  TACKLE,
} from '../channels.ts';
import { PLAYING, type Selection } from '../selection.ts';
import { condition, type Sheet } from '../sheet.ts';
import { abilityIn, fitAt, penaltyAt } from '../squad.ts';
import type { Tuning } from '../tuning.ts';

const WIDTH = CHANNELS.length;

/**
 * Each of these adds up one shape's channels, leaves each player's fit for his role in `edges`, and returns their total
 * quality. They name every job, since a loop over the channels takes three times as long.
 */
export function sumWithBall(
  { strength, attackers: { edges } }: Sheet,
  { squad, status, withBall }: Selection,
  fitness: readonly number[],
  tuning: Tuning,
): number {
  const { efforts, posts } = withBall.layout;
  const { offset } = tuning.strength;
  // biome-ignore format: the running totals, in a row
  let control = 0, build = 0, left = 0, centre = 0, right = 0, create = 0, cross = 0, finish = 0, head = 0, guard = 0, quality = 0;
  for (let slot = 0; slot < ELEVEN; slot++) {
    const player = withBall.players[slot];
    if (status[player] !== PLAYING) continue;
    const form = condition(tuning.fatigue.cost, fitness[player]);
    const base = offset - penaltyAt(squad, player, posts[slot].position);
    const inPosition = offset + fitAt(squad, player, posts[slot].position);
    const role = slot * WIDTH;
    const carry = base + abilityIn(squad, player, CARRY);
    const toControl = efforts[role + CONTROL] * (base + abilityIn(squad, player, CONTROL));
    const toBuild = efforts[role + BUILD] * (base + abilityIn(squad, player, BUILD));
    const toLeft = efforts[role + CARRY + LEFT] * carry;
    const toCentre = efforts[role + CARRY + CENTRE] * carry;
    const toRight = efforts[role + CARRY + RIGHT] * carry;
    const toCreate = efforts[role + CREATE] * (base + abilityIn(squad, player, CREATE));
    const toCross = efforts[role + CROSS] * (base + abilityIn(squad, player, CROSS));
    const toFinish = efforts[role + FINISH] * (base + abilityIn(squad, player, FINISH));
    const toHead = efforts[role + HEAD] * (base + abilityIn(squad, player, HEAD));
    const toGuard = efforts[role + GUARD] * (base + abilityIn(squad, player, GUARD));
    control += form * toControl;
    build += form * toBuild;
    left += form * toLeft;
    centre += form * toCentre;
    right += form * toRight;
    create += form * toCreate;
    cross += form * toCross;
    finish += form * toFinish;
    head += form * toHead;
    guard += form * toGuard;
    quality += form * inPosition;
    const atJobs = toControl + toBuild + toLeft + toCentre + toRight + toCreate + toCross + toFinish + toHead + toGuard;
    edges[player] = fitFrom(atJobs / ROLE_TOTAL, inPosition) - offset;
  }
  strength[CONTROL] = control;
  strength[BUILD] = build;
  strength[CARRY + LEFT] = left;
  strength[CARRY + CENTRE] = centre;
  strength[CARRY + RIGHT] = right;
  strength[CREATE] = create;
  strength[CROSS] = cross;
  strength[FINISH] = finish;
  strength[HEAD] = head;
  strength[GUARD] = guard;
  return quality;
}

export function sumWithoutBall(
  { strength, defenders: { edges } }: Sheet,
  { squad, status, withoutBall }: Selection,
  fitness: readonly number[],
  tuning: Tuning,
): number {
  const { efforts, posts } = withoutBall.layout;
  const { offset } = tuning.strength;
  // biome-ignore format: the running totals, in a row
  let press = 0, left = 0, centre = 0, right = 0, screen = 0, mark = 0, clear = 0, recover = 0, outlet = 0, quality = 0;
  for (let slot = 0; slot < ELEVEN; slot++) {
    const player = withoutBall.players[slot];
    if (status[player] !== PLAYING) continue;
    const form = condition(tuning.fatigue.cost, fitness[player]);
    const base = offset - penaltyAt(squad, player, posts[slot].position);
    const inPosition = offset + fitAt(squad, player, posts[slot].position);
    const role = slot * WIDTH;
    const tackle = base + abilityIn(squad, player, TACKLE);
    const toPress = efforts[role + PRESS] * (base + abilityIn(squad, player, PRESS));
    const toLeft = efforts[role + TACKLE + LEFT] * tackle;
    const toCentre = efforts[role + TACKLE + CENTRE] * tackle;
    const toRight = efforts[role + TACKLE + RIGHT] * tackle;
    const toScreen = efforts[role + SCREEN] * (base + abilityIn(squad, player, SCREEN));
    const toMark = efforts[role + MARK] * (base + abilityIn(squad, player, MARK));
    const toClear = efforts[role + CLEAR] * (base + abilityIn(squad, player, CLEAR));
    const toRecover = efforts[role + RECOVER] * (base + abilityIn(squad, player, RECOVER));
    const toOutlet = efforts[role + OUTLET] * (base + abilityIn(squad, player, OUTLET));
    press += form * toPress;
    left += form * toLeft;
    centre += form * toCentre;
    right += form * toRight;
    screen += form * toScreen;
    mark += form * toMark;
    clear += form * toClear;
    recover += form * toRecover;
    outlet += form * toOutlet;
    quality += form * inPosition;
    const atJobs = toPress + toLeft + toCentre + toRight + toScreen + toMark + toClear + toRecover + toOutlet;
    edges[player] = fitFrom(atJobs / ROLE_TOTAL, inPosition) - offset;
  }
  strength[PRESS] = press;
  strength[TACKLE + LEFT] = left;
  strength[TACKLE + CENTRE] = centre;
  strength[TACKLE + RIGHT] = right;
  strength[SCREEN] = screen;
  strength[MARK] = mark;
  strength[CLEAR] = clear;
  strength[RECOVER] = recover;
  strength[OUTLET] = outlet;
  return quality;
}
