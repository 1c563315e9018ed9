import { CENTRE, facing, LANES, LEFT, RIGHT } from '../tactics/lanes.ts';
import { NEUTRAL_LEVERS } from '../tactics/levers.ts';
import { CARRY } from './channels.ts';
import { applyMarking } from './marking.ts';
import type { Matchup } from './matchup.ts';
import type { Match, Team } from './state.ts';
import { stepped } from './tables.ts';

function outOf256(share: number): number {
  return (share * 256 + 0.5) | 0;
}

function shareLanes(matchup: Matchup, left: number, centre: number, right: number): void {
  matchup.left = outOf256(left / (left + centre + right));
  matchup.notRight = outOf256((left + centre) / (left + centre + right));
}

/**
 * Where attacks go follows the side's own strength in each lane, its width and its favoured lane, and then where it
 * has the numbers and the better players.
 */
function chooseLanes({ tuning, tables }: Match, { selection, sheet, matchup }: Team, defence: Team): void {
  const { flankChoice, favoured } = tuning.play.lane;
  const flank = flankChoice * stepped(tables.steps.flanks, selection.levers.width);
  const { pulls } = matchup.overloads;
  const ours = sheet.attackers.lanes;
  const theirs = defence.sheet.defenders.lanes;
  const left = (flank * sheet.strength[CARRY + LEFT] * pulls[LEFT] * ours[LEFT]) / theirs[RIGHT];
  const centre = (sheet.strength[CARRY + CENTRE] * pulls[CENTRE] * ours[CENTRE]) / theirs[CENTRE];
  const right = (flank * sheet.strength[CARRY + RIGHT] * pulls[RIGHT] * ours[RIGHT]) / theirs[LEFT];
  shareLanes(
    matchup,
    selection.lane === 'left' ? left * favoured : left,
    selection.lane === 'centre' ? centre * favoured : centre,
    selection.lane === 'right' ? right * favoured : right,
  );
}

/** Steering attacks to where the other side is thin pays. Steering them to where one's own shape is thick is expected. */
function discountBias({ left, notRight, lane, overloads: { bias } }: Matchup): void {
  const steered = (left * bias[LEFT] + (notRight - left) * bias[CENTRE] + (256 - notRight) * bias[RIGHT]) / 256;
  // About half of a factor on these odds reaches the chance of getting through.
  for (let way = LEFT; way <= RIGHT; way++) lane[way] /= steered * steered;
}

/** A favoured lane is easier to read. Covering one lane leaves the other two thinner. */
function weighLanes({ tuning }: Match, { selection, matchup }: Team, defence: Team): void {
  const { predictable, covered, uncovered } = tuning.play.lane;
  const { cover } = defence.selection;
  if (selection.lane) matchup.lane[LANES.indexOf(selection.lane)] *= predictable;
  if (cover)
    for (let lane = LEFT; lane <= RIGHT; lane++)
      matchup.lane[lane] *= LANES[facing(lane)] === cover ? covered : uncovered;
}

/** Scales the odds of `attack` by both sides' levers, and sets how often each goes about a sequence in which manner. */
export function applyLevers(match: Match, attack: Team, defence: Team): void {
  const { hasLevers } = match.model;
  const ours = hasLevers ? attack.selection.levers : NEUTRAL_LEVERS;
  const theirs = hasLevers ? defence.selection.levers : NEUTRAL_LEVERS;
  const { tempo, directness, line, press } = match.tuning.levers;
  const { steps } = match.tables;
  const { matchup } = attack;

  if (hasLevers) {
    chooseLanes(match, attack, defence);
    discountBias(matchup);
    weighLanes(match, attack, defence);
    applyMarking(match, attack, defence);
  } else shareLanes(matchup, match.tuning.play.lane.flankChoice, 1, match.tuning.play.lane.flankChoice);
  matchup.long = outOf256(directness.long + directness.step * ours.directness);
  matchup.pressed = outOf256(press.pressed + press.step * theirs.press);
  matchup.highLine = outOf256(line.high + line.step * theirs.line);

  matchup.ball *=
    stepped(steps.hurriedControl, ours.tempo - theirs.tempo) *
    stepped(steps.directControl, ours.directness - theirs.directness);
  // Quick passing is gone before a hard tackle lands; slow passing is caught by it.
  // `Math.imul` never gives -0, which would make V8 treat every step as a fraction.
  const duels =
    (stepped(steps.carry, ours.tempo) * stepped(steps.evasion, Math.imul(ours.tempo, theirs.tackling))) /
    stepped(steps.duels, theirs.tackling);
  for (let lane = LEFT; lane <= RIGHT; lane++) matchup.lane[lane] *= duels;
  const risk = stepped(steps.attack, ours.mentality) * stepped(steps.exposure, theirs.mentality);
  for (let index = 0; index < matchup.chance.length; index++) matchup.chance[index] *= risk;
  matchup.countered *= stepped(steps.counter, theirs.tempo) * stepped(steps.countered, ours.mentality);

  matchup.fouls =
    match.tuning.discipline.foul * stepped(steps.fouls, ours.tackling) * stepped(steps.pressFouls, ours.press);
  matchup.cards = stepped(steps.cards, ours.tackling);
  matchup.intensity = stepped(steps.hurriedDrain, ours.tempo) * stepped(steps.pressDrain, ours.press);
  matchup.hurry = tempo.sequences * ours.tempo;
}
