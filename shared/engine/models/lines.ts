import { lineOf } from '../../squad/player.ts';
import { type Line, POSITION_FACTS, POSITIONS } from '../../squad/positions.ts';
import { ELEVEN } from '../../tactics/formations.ts';
import { CONTROL, FINISH, MARK } from '../channels.ts';
import { power, wins } from '../contest.ts';
import { keeping } from '../goalkeeper.ts';
import type { PlayModel } from '../play/spell.ts';
import { keeperOf, PLAYING } from '../selection.ts';
import { condition } from '../sheet.ts';
import type { Team } from '../state.ts';
import { BY_CHANCE, mood, rateSkills } from './classic.ts';

const MIDFIELD = CONTROL;
const ATTACK = FINISH;
const DEFENCE = MARK;

/** By place in `POSITIONS`. Wing-backs count in midfield, which is what tells 3-5-2 from 5-3-2. */
const LINE_AT: readonly Line[] = POSITIONS.map((position) =>
  position.endsWith('WB') ? 'MF' : POSITION_FACTS[position].line,
);

const rate: PlayModel['rate'] = (sheet, selection, fitness, tuning) => {
  const { offset, outOfLine, allowance, formations } = tuning.classic.lines;
  const { squad, withBall, status } = selection;
  const total = rateSkills(sheet, selection, fitness, tuning);
  const lines: Record<Line, number> = { GK: 0, DF: 0, MF: 0, FW: 0 };
  for (const [slot, index] of withBall.players.entries()) {
    if (status[index] !== PLAYING) continue;
    const { player, skill, penalty } = squad.members[index];
    const { position } = withBall.layout.posts[slot];
    const atHome = penalty[position] === 0 || lineOf(player) === LINE_AT[position];
    lines[LINE_AT[position]] += (offset + skill - (atHome ? 0 : outOfLine)) * condition(tuning, fitness[index]);
  }
  // The interpreter: each line is helped out by the rest of the team, the outnumbered attack most of all.
  const average = (lines.GK + lines.DF + lines.MF + lines.FW) / ELEVEN;
  const factor = formations[withBall.layout.formation];
  sheet.strength[MIDFIELD] = factor * (lines.MF + allowance.midfield * average);
  sheet.strength[ATTACK] = factor * (lines.FW + allowance.attack * average);
  sheet.strength[DEFENCE] = factor * (lines.DF + allowance.defence * average);
  sheet.general = offset + total / sheet.onPitch;
  sheet.keeper = offset + Math.max(0, keeping(squad.members[keeperOf(selection)])) / 2;
};

function strength(team: Team, line: number): number {
  return team.sheet.strength[line] * team.edge;
}

/** Midfield meets midfield for the ball, attack meets defence for chances, and the goalkeeper decides how many go in. */
export const lines: PlayModel = {
  ...BY_CHANCE,
  rate,
  homeEdge: (tuning) => tuning.classic.lines.home,
  winsBall: ({ dice, tuning, attack, defence }) =>
    wins(dice, tuning.classic.lines.ball, 1, strength(attack, MIDFIELD), strength(defence, MIDFIELD)),
  makesChance(spell) {
    const { chance, settle } = spell.tuning.classic.lines;
    return wins(
      spell.dice,
      chance,
      mood(spell, settle),
      strength(spell.attack, ATTACK),
      strength(spell.defence, DEFENCE),
    );
  },
  keeperFactor: ({ tuning, attack, defence }) =>
    power(attack.sheet.general / defence.sheet.keeper, tuning.classic.lines.keeperN),
};
