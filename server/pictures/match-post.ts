import { bothSides, SIDES } from '../../shared/engine/sides.ts';
import { t as list } from '../../shared/languages/en/match-list.ts';
import { t } from '../../shared/languages/en/pictures.ts';
import { t as previews } from '../../shared/languages/en/previews.ts';
import { t as scoreboard } from '../../shared/languages/en/scoreboard.ts';
import { formatDecimal, formatPercent } from '../../shared/languages/formats.ts';
import { type Language, readIn } from '../../shared/languages/language.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { MatchCard } from '../../shared/protocol/matches.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { aggregateOf, kicksOf } from '../../shared/view/ending.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { notesOn } from '../../shared/view/result-words.ts';
import { scorersOf } from '../../shared/view/scorers.ts';
import { readLeague } from '../competitions/leagues/read-league.ts';
import { readCup } from '../competitions/read-cup.ts';
import { type MatchSources, reportFor } from '../matches/lookup.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Heading, PicturedClub, PinnedPost, Post, Statistic } from './picture.ts';

const STATISTICS = {
  xg: (value: number): string => formatDecimal(value, 2),
  shots: String,
  possession: (value: number): string => formatPercent(value / 100),
};

function clubOf({ managers, levels }: MatchCard, { name, colours, crest }: Identity, side: number): PicturedClub {
  const manager = managers[side];
  const computer = t('computer', { level: levels[side] ?? 'normal' });
  return { name, colours, crest, manager: manager ? nameOf(manager) : computer };
}

function fixturePost(card: MatchCard, heading: Heading): Post {
  const [home, away] = card.teams;
  return {
    picture: {
      type: 'fixture',
      ...heading,
      clubs: [clubOf(card, home, 0), away && clubOf(card, away, 1)],
      versus: t('versus'),
      invitation: t(away ? 'fixture.watch' : 'fixture.open'),
    },
    title: away ? previews('fixture', { home: home.name, away: away.name }) : previews('seeking', { club: home.name }),
    lines: [],
  };
}

function statisticsOf({ teams }: Report): Statistic[] {
  return (['xg', 'shots', 'possession'] as const).map((name) => {
    const values = bothSides((side) => teams[side].statistics[name]);
    return { label: t(`statistic.${name}`), values, texts: bothSides((side) => STATISTICS[name](values[side])) };
  });
}

function statusOf({ ending }: MatchCard): string {
  if (ending === 'extra-time') return scoreboard('extraTime');
  return ending ? scoreboard(`ending.${ending}`) : scoreboard('phase.over');
}

export function resultPost(card: MatchCard, report: Report, heading: Heading): Post {
  const { score, ending } = card;
  const clubs = bothSides((side) => clubOf(card, report.teams[side], side));
  const scorers = bothSides((side) => scorersOf(report, SIDES[side]));
  const statistics = statisticsOf(report);
  const shootout = ending === 'abandoned' ? null : kicksOf(card);
  const aggregate = aggregateOf(card)?.join('–');
  const penalties = shootout ? [scoreboard('kicks', { kicks: shootout.join('–') })] : [];
  const notes = [...penalties, ...(aggregate ? [scoreboard('aggregate', { aggregate })] : [])];
  const kicks = bothSides((side) =>
    report.events.flatMap((event) =>
      shootout && event.type === 'shootout-kick' && event.side === SIDES[side] ? event.scored : [],
    ),
  );
  const reds = bothSides((side) => report.teams[side].statistics.reds);
  const goals = scorers.map((own, side) => {
    const each = own.map(({ name, minutes }) => `${name} ${minutes}`);
    return own.length > 0 && t('line.goals', { club: clubs[side].name, goals: each.join(' · ') });
  });
  const lines = [
    [...(ending === 'abandoned' ? [list('abandoned')] : notesOn(card, null)), ...penalties].join(' · '),
    card.managers.some(Boolean) && previews('fixture', { home: `${clubs[0].manager}`, away: `${clubs[1].manager}` }),
    ...goals,
    `${statistics[0].label} ${statistics[0].texts.join('–')}`,
  ];
  return {
    picture: {
      type: 'result',
      ...heading,
      clubs,
      status: statusOf(card),
      score,
      notes,
      scorers,
      kicks,
      reds,
      statistics,
    },
    title: `${clubs[0].name} ${score.join('–')} ${clubs[1].name}`,
    lines: lines.flatMap((line) => line || []),
  };
}

async function competitionOf(db: Store, { cupId, leagueId }: MatchCard): Promise<string | null> {
  if (cupId) return (await readCup(db, cupId)).cup.settings.name;
  return leagueId ? (await readLeague(db, leagueId)).league.settings.name : null;
}

/** Chat apps keep a preview, and viewers are behind the engine. So nothing of the play is read until it is over. */
export async function readMatchPost(sources: MatchSources, card: MatchCard, language: Language): Promise<PinnedPost> {
  const competition = await competitionOf(sources.db, card);
  const report = card.status === 'finished' ? await reportFor(sources, card.id) : null;
  return readIn(language, () => {
    const heading = { title: competition ?? t('friendly'), subtitle: '' };
    return { ...(report ? resultPost(card, report, heading) : fixturePost(card, heading)), pin: {} };
  });
}
