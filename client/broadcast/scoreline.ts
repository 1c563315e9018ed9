import { SHOOTOUT_PERIOD } from '../../shared/engine/periods.ts';
import { indexOfSide } from '../../shared/engine/sides.ts';
import { formatTime } from '../../shared/view/clock.ts';
import type { Report } from '../../shared/view/report-types.ts';

const BREAKS = ['Half-time', 'Extra time next', 'Extra-time break', 'Penalties next'];

/** Where the match stands, in a word or a minute. */
export function standingOf({ phase, clock }: Report): string {
  if (phase === 'before') return 'Kick-off';
  if (phase === 'over') return 'Full time';
  if (phase === 'shootout') return 'Penalties';
  return phase === 'break' ? BREAKS[clock.period - 1] : `${formatTime(clock)}’`;
}

export function penaltiesAreNext({ phase, clock }: Report): boolean {
  return phase === 'break' && clock.period === SHOOTOUT_PERIOD - 1;
}

export function scorelineOf({ teams, score }: Report): string {
  return `${teams[0].name} ${score.join('–')} ${teams[1].name}`;
}

/** The score comes first, because a tab shows only the start of its title. */
export function tabTitleOf(report: Report): string {
  const score = report.awarded?.score ?? report.score;
  return `${score.join('–')} ${standingOf(report)} · ${report.teams[0].name} v ${report.teams[1].name}`;
}

export function verdictOf({ teams, winner, awarded, shootout, clock, score }: Report): string {
  if (!winner) return score[0] === 0 ? 'A goalless draw' : 'Honours even';
  const won = `${teams[indexOfSide(winner)].name} win`;
  if (awarded) {
    const loser = teams[indexOfSide(awarded.by)].name;
    return `${loser} ${awarded.reason === 'conceded' ? 'concede' : 'forfeit'} at ${score.join('–')}. ${won}`;
  }
  if (shootout) return `${won} ${Math.max(...shootout)}–${Math.min(...shootout)} on penalties`;
  return clock.period > 2 ? `${won} after extra time` : won;
}
