import { wins } from '../contest.ts';
import type { PlayModel, Spell } from '../play/spell.ts';
import type { Team } from '../state.ts';
import { BY_CHANCE, mood, rateSkills } from './classic.ts';

const EVEN = { odds: 1, n: 1 };

function totalOf({ match, tuning }: Spell, team: Team): number {
  return team.sheet.general * team.edge + (team.index === 0 && !match.setup.neutral ? tuning.classic.sums.home : 0);
}

/** Grows with the difference between the totals, and never reaches nothing: the weaker side keeps a chance. */
function advantage(spell: Spell): number {
  const lift = spell.tuning.classic.sums.perPoint * (totalOf(spell, spell.attack) - totalOf(spell, spell.defence));
  return lift >= 0 ? 1 + lift : 1 / (1 - lift);
}

/** The 8-bit classic: eleven skills added up, and goals drawn from the difference. */
export const sums: PlayModel = {
  ...BY_CHANCE,
  rate(sheet, selection, fitness, tuning) {
    sheet.general = rateSkills(sheet, selection, fitness, tuning);
  },
  homeEdge: () => 1,
  winsBall: (spell) => wins(spell.dice, EVEN, advantage(spell), advantage(spell), 1),
  makesChance(spell) {
    const { chance, settle } = spell.tuning.classic.sums;
    return wins(spell.dice, EVEN, chance * mood(spell, settle), advantage(spell), 1);
  },
  chanceQuality: advantage,
  keeperFactor: () => 1,
};
