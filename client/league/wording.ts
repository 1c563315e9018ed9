import { stageName } from '../../shared/cup/names.ts';
import { DAY_MS } from '../../shared/durations.ts';
import { t as terms } from '../../shared/languages/en/cup-terms.ts';
import { t } from '../../shared/languages/en/league.ts';
import { formatDate } from '../../shared/languages/formats.ts';
import type { LeagueView } from '../../shared/protocol/league-view.ts';

export function leagueRoundName({ rounds }: Pick<LeagueView, 'rounds'>, round: number): string {
  const { matchday = round, places } = rounds[round] ?? {};
  return places ? t('cupRound', { stage: stageName(places) }) : terms('matchday', { number: matchday + 1 });
}

export function divisionName(division: number): string {
  return t('division', { number: division + 1 });
}

/** What a season is doing, such as "Season 2 · Matchday 5". */
export function stageOfLeague(league: LeagueView): string {
  const { status, season, round } = league;
  return status === 'running'
    ? `${t('season', { season })} · ${leagueRoundName(league, round)}`
    : t(`status.${status}`);
}

/** Short enough for a list of fixtures, in the viewer's zone. */
export function kickOffLabel(at: number): string {
  const isThisWeek = Math.abs(at - Date.now()) < 6 * DAY_MS;
  return formatDate(
    at,
    isThisWeek ? { weekday: 'short', hour: 'numeric', minute: '2-digit' } : { day: 'numeric', month: 'short' },
  );
}
