import { t } from '../../shared/languages/en/league.ts';
import { ownMatchOf } from '../competition/competition.ts';
import { useTitle } from '../hooks/title.ts';
import { useLeague } from './scene.tsx';

/** Names the page, if its name has loaded, and then the league. The viewer's own match comes before both. */
export function useLeagueTitle(...page: (string | undefined)[]): void {
  const scene = useLeague();
  const name = [...page, scene.league.name].filter(Boolean).join(' · ');
  useTitle(!scene.league.playOut && ownMatchOf(scene) ? t('title.match', { name }) : name);
}
