import { indexOfSide } from '../engine/sides.ts';
import type { CupView } from '../protocol/cups.ts';
import { nameOf } from '../protocol/manager-name.ts';
import { aggregateOf, type CupFixture } from './fixture.ts';
import { type Format, groupName, roundsOf } from './formats.ts';

// biome-ignore format: a row of the sheet
const HEADINGS = [
  'Round', 'Stage', 'Home', 'Home manager', 'Away', 'Away manager', 'Home goals', 'Away goals',
  'Home aggregate', 'Away aggregate', 'Home penalties', 'Away penalties', 'Winner', 'Match',
];

export function stageOf(shape: Format, { round, kind, table }: CupFixture, rounds = roundsOf(shape)): string {
  if (kind === 'third-place') return 'Third place';
  const { name } = rounds[round];
  return shape.format === 'groups' && table !== undefined ? `${groupName(table)}, ${name.toLowerCase()}` : name;
}

/** A row for each match played. Goals have a column each, since a spreadsheet would take 2-1 for a date. */
export function resultsSheetOf(
  { settings, entrants, fixtures }: Pick<CupView, 'settings' | 'entrants' | 'fixtures'>,
  linkTo: (matchId: string) => string,
): (string | number | null)[][] {
  const rounds = roundsOf(settings);
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const rows = fixtures.flatMap((fixture) => {
    const { home, away, result, firstLeg, matchId } = fixture;
    if (!result || away === null || !matchId) return [];
    const clubs = [byId.get(home), byId.get(away)];
    return [
      [
        fixture.round + 1,
        stageOf(settings, fixture, rounds),
        ...clubs.flatMap((club) => [club?.name ?? null, club?.manager ? nameOf(club.manager) : 'Computer']),
        ...result.score,
        ...(firstLeg ? aggregateOf(fixture, result.score) : [null, null]),
        ...(result.shootout ?? [null, null]),
        result.winner && (clubs[indexOfSide(result.winner)]?.name ?? null),
        linkTo(matchId),
      ],
    ];
  });
  return [HEADINGS, ...rows];
}
