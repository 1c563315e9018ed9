import { type CupFixture, involves } from '../../shared/cup/fixture.ts';
import { type TableRow, tally } from '../../shared/cup/table.ts';
import { t as columns } from '../../shared/languages/en/competition.ts';
import { t } from '../../shared/languages/en/pictures.ts';
import { t as previews } from '../../shared/languages/en/previews.ts';
import { type Competition, clubAfter, joined, seasonName } from './competition.ts';
import type { Fact, Post } from './picture.ts';

interface Title {
  winner: string;
  runnerUp: string;
  /** `league`: won on points. `league-cup`: the cup within a league's season. */
  kind: 'league' | 'cup' | 'league-cup';
}

function countsFor(kind: Title['kind'], fixture: CupFixture): boolean {
  return kind === 'cup' || (kind === 'league') === (fixture.kind === 'table');
}

export function championPost(competition: Competition, { winner, runnerUp, kind }: Title): Post {
  const { name, clubs, fixtures } = competition;
  const [club, second] = [winner, runnerUp].map((id) => clubAfter(competition, id, Number.POSITIVE_INFINITY));
  const own = fixtures.filter((fixture) => involves(fixture, winner) && countsFor(kind, fixture));
  const ids = clubs.map(({ id }) => id);
  const row = tally(ids, own).get(winner) as TableRow;
  const outcomes = ['won', 'drawn', 'lost'] as const;
  const facts: Fact[] = [
    kind === 'league'
      ? { label: columns('column.points'), value: String(row.points) }
      : { label: columns('column.goals.short'), value: `${row.goalsFor}–${row.goalsAgainst}` },
    {
      label: outcomes.map((outcome) => columns(`column.${outcome}.short`)).join('–'),
      value: outcomes.map((outcome) => row[outcome]).join('–'),
    },
    { label: t('champion.runnerUp'), value: second.name },
  ];
  const season = seasonName(competition);
  const headline = t(kind === 'league-cup' ? 'champion.cup' : 'champion');
  const title =
    kind === 'league-cup'
      ? t('champion.wonCup', { club: club.name, league: name })
      : previews('cup.won', { club: club.name, cup: name });
  return {
    picture: { type: 'champion', title: name, subtitle: season ?? '', headline, club, facts },
    title: joined(title, season),
    lines: [
      ...(club.manager === null ? [] : [t('line.manager', { name: club.manager })]),
      ...facts.map((fact) => t('line.fact', fact)),
    ],
  };
}
