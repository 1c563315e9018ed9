import { bracketLinesOf, type Draw, tableFixturesOf } from './draw.ts';
import { type CupFixture, involves, verdictOf } from './fixture.ts';
import { bracketSizeOf, type Format, roundsOf, tableRoundsOf } from './formats.ts';
import { tablesOf } from './table.ts';

/** Each group's winner meets the next group's runner-up, and two clubs from one group can meet only in the final. */
export function crossOver<T>(tables: readonly (readonly T[])[]): T[] {
  const half = (parity: number): T[] =>
    tables.flatMap((table, index) => (index % 2 === parity ? [table[0], tables[index ^ 1][1]] : []));
  return [...half(0), ...half(1)];
}

function inRound(fixtures: readonly CupFixture[], round: number): CupFixture[] {
  return fixtures.filter((fixture) => fixture.round === round).sort((a, b) => a.slot - b.slot);
}

function linesOf(shape: Format, draw: Draw, fixtures: readonly CupFixture[], round: number): (string | null)[] {
  if (round === 0) return bracketLinesOf(draw, bracketSizeOf(shape));
  if (round === tableRoundsOf(shape)) return crossOver(tablesOf(shape, draw, fixtures)).map(({ entrant }) => entrant);
  return inRound(fixtures, round - 1).map((fixture) => verdictOf(fixture)?.winner ?? null);
}

function returnLeg(first: CupFixture): CupFixture {
  const { round, slot, home, away, result } = first;
  if (away === null || !result) return { ...first, round: round + 1 };
  const [hosts, visitors] = result.score;
  return { round: round + 1, slot, kind: 'second-leg', home: away, away: home, firstLeg: [visitors, hosts] };
}

/** The fixtures that become known as `round` comes up, given the results of all the rounds before it. */
export function fixturesFor(shape: Format, draw: Draw, fixtures: readonly CupFixture[], round: number): CupFixture[] {
  const { places, leg } = roundsOf(shape)[round];
  if (places === null) return round === 0 ? tableFixturesOf(shape, draw) : [];
  if (leg === 2) return inRound(fixtures, round - 1).map(returnLeg);
  const lines = linesOf(shape, draw, fixtures, round);
  const ties = Array.from({ length: places / 2 }, (_, slot): CupFixture => {
    const [upper, lower] = [lines[2 * slot] as string, lines[2 * slot + 1]];
    if (lower === null) return { round, slot, kind: 'bye', home: upper, away: null };
    // The upper line, which is a group's winner, has the second leg at home.
    if (leg === 1) return { round, slot, kind: 'first-leg', home: lower, away: upper };
    return { round, slot, kind: 'tie', home: upper, away: lower };
  });
  if (places > 2 || !shape.thirdPlace) return ties;
  const [home, away] = inRound(fixtures, round - 1).map((semi) => verdictOf(semi)?.loser as string);
  return [...ties, { round, slot: 1, kind: 'third-place', home, away }];
}

/** The champion, the runner-up and, where the format finds one, the third. Only once every round is played. */
export function podiumOf(shape: Format, draw: Draw, fixtures: readonly CupFixture[]): string[] {
  if (shape.format === 'league') {
    const [table] = tablesOf(shape, draw, fixtures);
    return table.slice(0, 3).map(({ entrant }) => entrant);
  }
  const [final, playOff] = inRound(fixtures, roundsOf(shape).length - 1).map(verdictOf);
  return [final?.winner, final?.loser, playOff?.winner].filter((entrant) => typeof entrant === 'string');
}

/** Whether an entrant may still have a match to play. */
export function isStillIn(shape: Format, fixtures: readonly CupFixture[], entrant: string): boolean {
  const last = fixtures.findLast((fixture) => involves(fixture, entrant));
  if (!last) return true;
  if (last.kind === 'table') {
    return !last.result || (shape.format === 'groups' && fixtures.every(({ kind }) => kind === 'table'));
  }
  const verdict = verdictOf(last);
  const { places } = roundsOf(shape)[last.round];
  return !verdict || (places !== 2 && (verdict.winner === entrant || (places === 4 && shape.thirdPlace)));
}
