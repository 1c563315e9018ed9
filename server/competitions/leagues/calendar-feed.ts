import ical, { escape as escapeText, type ICalEventData } from 'ical-generator';
import { matchLengthMs } from '../../../shared/cup/duration.ts';
import { involves } from '../../../shared/cup/fixture.ts';
import { t } from '../../../shared/languages/en/league-calendar.ts';
import type { Language } from '../../../shared/languages/language.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import type { LeagueFixture, LeagueView } from '../../../shared/protocol/league-view.ts';
import { REMINDER_MS } from '../../notifications/notification.ts';

/** How often a calendar should look again. Most look less often, whatever they are told. */
const REFRESH_S = 3600;

export interface FeedReader {
  language: Language;
  /** Only this club's fixtures, each with an alarm. */
  club?: string;
  /** The league's page. */
  url: string;
  now: number;
}

/** An event keeps its id when its time changes, and its sequence rises, so a calendar moves it and makes no second. */
export function calendarFeedOf(view: LeagueView, { language, club, url, now }: FeedReader): string {
  const { id, name: league, season, revision, settings } = view;
  const words = t.in(language);
  const names = new Map(view.clubs.map((each) => [each.id, each.name]));
  if (club !== undefined && !names.has(club)) throw refuse('not-found.league-club');

  const eventOf = ({ round, slot, home, away, at, result, matchId, proposal }: LeagueFixture): ICalEventData[] => {
    if (at === null) return [];
    const clubs = { home: names.get(home) as string, away: names.get(away as string) as string };
    const isDeadline = settings.schedule.type === 'deadline' && !matchId && !proposal?.agreed;
    const { kind, matchday = 0 } = view.rounds[round];
    return [
      {
        id: `${id}-${season}-${round}-${slot}@dugout`,
        sequence: revision,
        stamp: new Date(now),
        start: new Date(at),
        end: new Date(at + matchLengthMs(settings.paceMs)),
        summary: result
          ? words('result', { ...clubs, score: result.score.join('–') })
          : words(isDeadline ? 'deadline' : 'fixture', clubs),
        description:
          kind === 'cup' ? words('cup', { league, season }) : words('round', { league, season, round: matchday + 1 }),
        url,
        alarms: club === undefined || matchId ? [] : [{ trigger: REMINDER_MS / 1000 }],
      },
    ];
  };
  const fixtures = view.fixtures.filter((fixture) => club === undefined || involves(fixture, club));
  // The library escapes an event's text, but not the calendar's name.
  const calendar = ical({
    name: escapeText(league, false),
    prodId: { company: 'Dugout', product: 'Dugout', language: language.toUpperCase() },
    ttl: REFRESH_S,
    events: fixtures.flatMap(eventOf),
  });
  return `${calendar.toString()}\r\n`;
}
