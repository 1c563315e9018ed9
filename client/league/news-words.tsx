import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/league-news.ts';
import { t as records } from '../../shared/languages/en/league-records.ts';
import type { News, NewsCode } from '../../shared/league/news.ts';
import type { NewsEntry } from '../../shared/protocol/league-news.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { managerName } from '../competition/competition.ts';
import { lengthOf } from '../fixtures/terms.ts';
import { rich } from '../languages/rich.ts';
import { localTimeOf } from '../ui/local-time.ts';
import type { LeagueScene } from './scene.tsx';
import { describeSchedule } from './schedule-words.ts';
import { leagueRoundName } from './wording.ts';

const CLUB_FIELDS = ['club', 'against', 'from', 'to', 'other'];

const HEADLINES: string[] = ['champion', 'cup-won', 'wooden-spoon', 'season-begun'] satisfies NewsCode[];
const SQUAD_UPKEEP: string[] = [
  'contract-ended',
  'assistant-renewed',
  'assistant-signed',
  'retired',
] satisfies NewsCode[];

/** From 0 to 2. Without it, the computer's dealings and a new season's contracts would crowd out all other news. */
export function interestOf({ clubOf }: LeagueScene, { event }: NewsEntry): number {
  if (event.type !== 'football' || HEADLINES.includes(event.code)) return 2;
  const { code, values } = event;
  if (!CLUB_FIELDS.some((field) => field in values && clubOf(String(values[field])).manager)) return 0;
  return SQUAD_UPKEEP.includes(code) ? 1 : 2;
}

function describeFootball({ clubOf, pathOf }: LeagueScene, { code, values }: News, divisions: number): ReactNode {
  const link = (href: string, text: string): ReactElement => <Link href={href}>{text}</Link>;
  const clubs = Object.entries(values)
    .filter(([field]) => CLUB_FIELDS.includes(field))
    .map(([field, id]) => [field, link(pathOf('club', String(id)), clubOf(String(id)).name)]);
  const words = {
    ...values,
    ...Object.fromEntries(clubs),
    ...('player' in values && {
      name: link(pathOf('player', values.player), values.name),
    }),
    ...('division' in values && { division: values.division + 1 }),
    ...('record' in values && { record: records(`record.${values.record}`) }),
    divisions,
  };
  return rich(t, `football.${code}`, words);
}

/** `managers` are those whom the entry names. */
export function describeNews(
  scene: LeagueScene,
  { by: byId, event }: NewsEntry,
  managers: readonly Manager[],
): ReactNode {
  const { league, myId } = scene;
  const named = (id: string | null): string =>
    managerName({ manager: managers.find((manager) => manager.id === id) ?? null });
  // A club that leaves before the start is no longer in the league.
  const clubName = (id: string): string | undefined => league.clubs.find((club) => club.id === id)?.name;
  const by = named(byId);
  switch (event.type) {
    case 'football':
      return describeFootball(scene, event as unknown as News, league.settings.divisions);
    case 'started':
    case 'new-invite':
      return t(event.type, { by });
    case 'slept':
    case 'woke':
      return t(event.type);
    case 'resumed':
      return byId ? t('resumed.by', { by }) : t('resumed');
    case 'joined':
    case 'left':
      return t(event.type, { name: named(event.managerId) });
    case 'took-over':
    case 'came-back':
      return t(event.type, { name: named(event.managerId), club: clubName(event.club) ?? '' });
    case 'removed':
      return event.managerId === myId ? t('removed.you', { by }) : t('removed', { by, name: named(event.managerId) });
    case 'club-link':
      return t('club-link', { by, club: clubName(event.club) ?? '' });
    case 'new-organiser':
      return t('new-organiser', { name: named(event.managerId) });
    case 'postponed':
    case 'missed':
      return t(event.type, { by, round: leagueRoundName(league, event.round), time: localTimeOf(event.to) });
    case 'break':
      return event.until ? t('break.until', { by, time: localTimeOf(event.until) }) : t('break', { by });
    case 'rescheduled':
      return t('rescheduled', { by, schedule: describeSchedule(event.schedule) });
    case 'configured': {
      const { name, size, paceMs } = event.settings;
      const sentences = [
        name && t('configured.name', { by, name }),
        size && t('configured.size', { by, size }),
        paceMs && t('configured.pace', { by, span: lengthOf(paceMs) }),
      ];
      return sentences.filter(Boolean).join(' ');
    }
    case 'time-agreed': {
      const [home, away] = [event.home, event.away].map((id) => scene.clubOf(id).name);
      return t('time-agreed', { home, away, time: localTimeOf(event.at) });
    }
    case 'closed':
      return t(`closed.${event.cause}`, { by });
  }
}
