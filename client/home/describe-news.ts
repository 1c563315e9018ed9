import { t } from '../../shared/languages/en/dashboard.ts';
import { t as inbox } from '../../shared/languages/en/league-inbox.ts';
import type { ManagerNews } from '../../shared/protocol/home.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import { localTimeOf } from '../ui/local-time.ts';
import { pathOf } from './use-home.ts';

export function describeNews({ event, by }: ManagerNews): string {
  switch (event.type) {
    case 'season': {
      const { season, place, move, division } = event;
      return t('news.season', { season, place, move, divided: division !== null, division: (division ?? 0) + 1 });
    }
    case 'season-hidden':
      return t('news.season-hidden', { season: event.season });
    case 'arrived':
    case 'left':
      return t(`news.${event.type}`, { player: event.player });
    case 'market':
      return inbox(`notice.${event.code}`, {
        name: by ? nameOf(by) : event.club,
        players: event.players,
        count: event.players.length,
      });
    case 'postponed':
      return t('news.postponed', { time: localTimeOf(event.to) });
    case 'declined':
      return t('news.declined', { name: by ? nameOf(by) : '' });
    default:
      return t(`news.${event.type}`);
  }
}

/** Where to read more. Null if there is no such page, or if it would show what is hidden. */
export function pathOfNews({ competition, event }: ManagerNews): string | null {
  if (!competition || event.type === 'season-hidden') return null;
  if (event.type === 'market') return `${pathOf(competition)}/market/offers`;
  return event.type === 'season' ? `${pathOf(competition)}/season/${event.season}` : pathOf(competition);
}
