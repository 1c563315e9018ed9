import { isAtHome, type Match, type Team } from '../state.ts';
import { CLASSIC, evenBut, rateSkills } from './classic.ts';
import type { PlayModel } from './play-model.ts';

function totalOf(match: Match, team: Team): number {
  return team.sheet.general * team.matchup.edge + (isAtHome(match, team) ? match.tuning.classic.sums.home : 0);
}

/** The 8-bit classic: eleven skills added up, and goals drawn from the difference. */
export const sums: PlayModel = {
  ...CLASSIC,
  rate(sheet, selection, fitness, { tuning }) {
    sheet.general = rateSkills(sheet, selection, fitness, tuning);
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
