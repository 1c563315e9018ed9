import { lineOf } from '../../squad/player.ts';
import { classicLineOf, type Line, POSITIONS } from '../../squad/positions.ts';
import { ELEVEN } from '../../tactics/formations.ts';
import { CONTROL, FINISH, MARK } from '../channels.ts';
import { oddsOf, power } from '../contest.ts';
import { keeping } from '../goalkeeper.ts';
import { keeperOf, PLAYING } from '../selection.ts';
import { condition } from '../sheet.ts';
import { penaltyAt, SKILL, traitOf } from '../squad.ts';
import { isAtHome, type Match, type Team } from '../state.ts';
import { CLASSIC, evenBut, rateLegs } from './classic.ts';
import type { PlayModel } from './play-model.ts';

const MIDFIELD = CONTROL;
const ATTACK = FINISH;
const DEFENCE = MARK;

const LINE_AT: readonly Line[] = POSITIONS.map(classicLineOf);

function strength(match: Match, team: Team, line: number): number {
  return team.sheet.strength[line] * team.matchup.edge * (isAtHome(match, team) ? match.tuning.classic.lines.home : 1);
}

/** Midfield meets midfield for the ball, attack meets defence for chances, and the goalkeeper decides how many go in. */
export const lines: PlayModel = {
  ...CLASSIC,
  rate(sheet, selection, fitness, { tuning }) {
    const { offset, outOfLine, allowance, formations, tiredN, shortHanded } = tuning.classic.lines;
    const { squad, withBall, status } = selection;
    rateLegs(sheet, selection, fitness, tuning);
    sheet.fade *= tiredN;
    let total = 0;
    const sums: Record<Line, number> = { GK: 0, DF: 0, MF: 0, FW: 0 };
    for (const [slot, index] of withBall.players.entries()) {
      if (status[index] !== PLAYING) continue;
      const player = squad.players[index];
      const skill = traitOf(squad, index, SKILL);
      const { position } = withBall.layout.posts[slot];
      const inLine = penaltyAt(squad, index, position) === 0 || lineOf(player) === LINE_AT[position];
      sums[LINE_AT[position]] +=
        (offset + skill - (inLine ? 0 : outOfLine)) * power(condition(tuning.fatigue.cost, fitness[index]), tiredN);
      total += skill;
    }
    // The interpreter: each line is helped out by the rest of the team, the outnumbered attack most of all.
    const average = (sums.GK + sums.DF + sums.MF + sums.FW) / ELEVEN;
    const factor = formations[withBall.layout.formation] * power(shortHanded, ELEVEN - sheet.onPitch);
    sheet.strength[MIDFIELD] = factor * (sums.MF + allowance.midfield * average);
    sheet.strength[ATTACK] = factor * (sums.FW + allowance.attack * average);
    sheet.strength[DEFENCE] = factor * (sums.DF + allowance.defence * average);
    sheet.general = offset + total / sheet.onPitch;
    sheet.keeper = offset + Math.max(0, keeping(squad, keeperOf(selection))) / 2;
  },
  compare(match, attack, defence) {
    const { ball, chance, settle, keeperN } = match.tuning.classic.lines;
    evenBut(
      attack.matchup,
      match.tuning,
      oddsOf(chance, strength(match, attack, ATTACK) / strength(match, defence, DEFENCE)),
      settle,
    );
    attack.matchup.ball = oddsOf(ball, strength(match, attack, MIDFIELD) / strength(match, defence, MIDFIELD));
    attack.matchup.keeper = power(attack.sheet.general / defence.sheet.keeper, keeperN);
  },
};
