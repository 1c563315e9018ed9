import { CENTRE, facing, LANES, LEFT, RIGHT } from '../tactics/lanes.ts';
import { NEUTRAL_LEVERS } from '../tactics/levers.ts';
import { CARRY } from './channels.ts';
import type { Match, Team } from './state.ts';
import { stepped } from './tables.ts';

function outOf256(share: number): number {
  return (share * 256 + 0.5) | 0;
}

/** Where attacks go follows the side's own strength in each lane, its width and its favoured lane. */
function chooseLanes({ tuning, tables, model }: Match, { selection, sheet, matchup }: Team, width: number): void {
  const { flankChoice, favoured } = tuning.play.lane;
  const lane = model.hasLevers ? selection.lane : null;
  const flank = flankChoice * stepped(tables.steps.flanks, width);
  const left = flank * sheet.strength[CARRY + LEFT] * (lane === 'left' ? favoured : 1);
  const centre = sheet.strength[CARRY + CENTRE] * (lane === 'centre' ? favoured : 1);
  const right = flank * sheet.strength[CARRY + RIGHT] * (lane === 'right' ? favoured : 1);
  matchup.left = outOf256(left / (left + centre + right));
  matchup.notRight = outOf256((left + centre) / (left + centre + right));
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

  chooseLanes(match, attack, ours.width);
  if (hasLevers) weighLanes(match, attack, defence);
  matchup.long = outOf256(directness.long + directness.step * ours.directness);
  matchup.pressed = outOf256(press.pressed + press.step * theirs.press);
  matchup.highLine = outOf256(line.high + line.step * theirs.line);

  matchup.ball *=
    stepped(steps.hurriedControl, ours.tempo - theirs.tempo) *
    stepped(steps.directControl, ours.directness - theirs.directness);
  // Quick passing is gone before a hard tackle lands; slow passing is caught by it.
  const duels =
    (stepped(steps.carry, ours.tempo) * stepped(steps.evasion, ours.tempo * theirs.tackling)) /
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
