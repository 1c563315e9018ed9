import { freshness } from '../fatigue.ts';
import { PLAYING } from '../selection.ts';
import { condition } from '../sheet.ts';
import { SKILL, traitOf } from '../squad.ts';
import { isAtHome, type Match, type Team } from '../state.ts';
import { CLASSIC, evenBut, rateLegs } from './classic.ts';
import type { PlayModel } from './play-model.ts';

function totalOf(match: Match, team: Team): number {
  return (
    team.sheet.general * team.form * freshness(team) + (isAtHome(match, team) ? match.tuning.classic.sums.home : 0)
  );
}

/** The 8-bit classic: eleven skills added up, and goals drawn from the difference. */
export const sums: PlayModel = {
  ...CLASSIC,
  rate(sheet, selection, fitness, { tuning }) {
    rateLegs(sheet, selection, fitness, tuning);
    // Each player also counts for being there at all. That cancels out, until he tires or is sent off.
    const presence = tuning.strength.offset / 2;
    sheet.general = 0;
    for (const player of selection.withBall.players) {
      if (selection.status[player] !== PLAYING) continue;
      sheet.general +=
        (presence + traitOf(selection.squad, player, SKILL)) * condition(tuning.fatigue.cost, fitness[player]);
    }
  },
  compare(match, attack, defence) {
    const { perPoint, chance, settle } = match.tuning.classic.sums;
    const lift = perPoint * (totalOf(match, attack) - totalOf(match, defence));
    // It never reaches nothing, so the weaker side keeps a chance.
    const advantage = lift >= 0 ? 1 + lift : 1 / (1 - lift);
    evenBut(attack.matchup, match.tuning, chance * advantage, settle);
    attack.matchup.ball = advantage * advantage;
    attack.matchup.quality = advantage;
  },
};
