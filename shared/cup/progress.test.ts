import { describe, expect, test } from 'vitest';
import { bracketOf } from './bracket.ts';
import { bracketLinesOf, groupsOf, makeDraw } from './draw.ts';
import { type CupFixture, involves, verdictOf, withResult } from './fixture.ts';
import { type Format, fewestMatchesOf, kinderFormatFor, misfitOf, roundsOf } from './formats.ts';
import { fixturesFor, isStillIn } from './progress.ts';
import { tablesOf } from './table.ts';
import { clubsOf, EVERY_SHAPE, playCup, resultOf } from './testing/played-cup.ts';

const CUPS = EVERY_SHAPE.map((shape) => ({ shape, ...playCup(shape, JSON.stringify(shape)) }));
type Played = (typeof CUPS)[number];

/** Fails with the shapes, which are also the seeds, for which the rule does not hold. */
function holdsFor(formats: Format['format'][], rule: (cup: Played) => boolean) {
  const cups = CUPS.filter(({ shape }) => formats.includes(shape.format));
  expect(cups.length).toBeGreaterThan(100);
  expect(cups.filter((cup) => !rule(cup)).map(({ shape }) => shape)).toEqual([]);
}

const ALL: Format['format'][] = ['knockout', 'league', 'groups'];
const matchesIn = (fixtures: CupFixture[]) => fixtures.filter(({ kind }) => kind !== 'bye');
const bracketIn = (fixtures: CupFixture[]) => matchesIn(fixtures).filter(({ kind }) => kind !== 'table');

describe('in every format and at every size', () => {
  test('nobody plays two matches at once, no round is empty, and every match has a result', () => {
    holdsFor(ALL, ({ shape, fixtures }) => {
      const places = fixtures.flatMap(({ round, home, away }) =>
        [home, away].filter(Boolean).map((id) => `${round}${id}`),
      );
      const slots = new Set(fixtures.map(({ round, slot }) => `${round}.${slot}`));
      return (
        new Set(places).size === places.length &&
        slots.size === fixtures.length &&
        new Set(matchesIn(fixtures).map(({ round }) => round)).size === roundsOf(shape).length &&
        matchesIn(fixtures).every(({ result }) => result)
      );
    });
  });

  test('everyone plays at least as often as the form promises', () => {
    holdsFor(ALL, ({ shape, clubs, fixtures }) => {
      const matches = matchesIn(fixtures);
      const fewest = Math.min(...clubs.map((club) => matches.filter((match) => involves(match, club)).length));
      return fewest === fewestMatchesOf(shape);
    });
  });

  test('clubs in a table meet once, or once at each ground, and home games are shared evenly', () => {
    holdsFor(['league', 'groups'], ({ shape, draw, fixtures }) =>
      groupsOf(shape, draw).every((clubs, table) => {
        const matches = fixtures.filter((fixture) => fixture.table === table);
        const meetings = matches.map(({ home, away }) => `${shape.legs === 2 ? [home, away] : [home, away].sort()}`);
        const each = shape.legs * (clubs.length - 1);
        return (
          new Set(meetings).size === matches.length &&
          matches.length === (clubs.length * each) / 2 &&
          matches.every(({ home, away }) => clubs.includes(home) && clubs.includes(away as string)) &&
          clubs.every((club) => Math.abs(2 * matches.filter(({ home }) => home === club).length - each) <= 1)
        );
      }),
    );
  });

  test('everyone stands in exactly one table', () => {
    holdsFor(['league', 'groups'], ({ shape, draw, fixtures, clubs }) => {
      const listed = tablesOf(shape, draw, fixtures).flatMap((table) => table.map(({ entrant }) => entrant));
      return `${listed.sort()}` === `${[...clubs].sort()}`;
    });
  });

  test('a bracket puts everyone out exactly once, except the one champion', () => {
    holdsFor(['knockout', 'groups'], ({ shape, draw, clubs, fixtures, podium }) => {
      const qualifiers = tablesOf(shape, draw, fixtures).flatMap((table) => [table[0].entrant, table[1].entrant]);
      const entered = shape.format === 'groups' ? qualifiers : clubs;
      const ties = bracketIn(fixtures).filter(({ kind }) => kind === 'tie' || kind === 'second-leg');
      const beaten = ties.map((tie) => verdictOf(tie)?.loser);
      const twoLegged = shape.legs === 1 ? 0 : shape.size === 2 ? 1 : ties.length - 1;
      return (
        `${[...beaten, podium[0]].sort()}` === `${[...entered].sort()}` &&
        bracketIn(fixtures).length === entered.length - 1 + twoLegged + Number(shape.thirdPlace) &&
        new Set(podium).size === 2 + Number(shape.thirdPlace)
      );
    });
  });

  test('a league is won by the club with the most points', () => {
    holdsFor(['league'], ({ shape, draw, fixtures, podium }) => {
      const [table] = tablesOf(shape, draw, fixtures);
      return podium[0] === table[0].entrant && table.every(({ points }) => points <= table[0].points);
    });
  });

  test('byes come only at the first stage', () => {
    holdsFor(['knockout', 'groups'], ({ shape, fixtures }) =>
      fixtures.every(({ kind, round }) => kind !== 'bye' || (shape.format === 'knockout' && round < shape.legs)),
    );
  });

  test('two clubs from one group can meet again only in the last round', () => {
    holdsFor(['groups'], ({ shape, draw, fixtures }) => {
      const groupOf = (club: string | null) => groupsOf(shape, draw).findIndex((group) => group.includes(club ?? ''));
      const last = roundsOf(shape).length - 1;
      return bracketIn(fixtures).every(({ round, home, away }) => round === last || groupOf(home) !== groupOf(away));
    });
  });

  test('the bracket as drawn holds every tie, and ends with the champion', () => {
    holdsFor(['knockout', 'groups'], ({ shape, fixtures, podium }) => {
      const { stages, thirdPlace } = bracketOf(shape, fixtures);
      const legs = [...stages.flatMap(({ ties }) => ties), ...(thirdPlace ? [thirdPlace] : [])].flatMap(
        (tie) => tie.legs,
      );
      const climbs = stages.slice(1).every(({ ties }, before) => {
        return `${ties.flatMap(({ clubs }) => clubs)}` === `${stages[before].ties.map(({ winner }) => winner)}`;
      });
      return (
        climbs && matchesIn(legs).length === bracketIn(fixtures).length && stages.at(-1)?.ties[0].winner === podium[0]
      );
    });
  });

  test('the kinder format suits the size and gives everyone a second match', () => {
    holdsFor(ALL, ({ shape }) => {
      const kinder = kinderFormatFor(shape) ?? shape;
      return !misfitOf(kinder) && fewestMatchesOf(kinder) > 1 && kinder.size === shape.size;
    });
  });
});

test('a club with a match to come is never counted out, and after the last round nobody is still in', () => {
  for (const { shape, fixtures: all, clubs } of CUPS.filter(({ shape }) => shape.size <= 13)) {
    playCup(shape, JSON.stringify(shape), (known, round) => {
      const toPlay = clubs.filter((club) => all.some((fixture) => fixture.round >= round && involves(fixture, club)));
      expect(toPlay.filter((club) => !isStillIn(shape, known, club))).toEqual([]);
    });
    expect(clubs.filter((club) => isStillIn(shape, all, club))).toEqual([]);
  }
});

test('the same seed gives the same draw, and another seed another', () => {
  expect(makeDraw('friday', clubsOf(16))).toEqual(makeDraw('friday', clubsOf(16)));
  expect(makeDraw('friday', clubsOf(16)).order).not.toEqual(makeDraw('monday', clubsOf(16)).order);
});

test('byes are shared between the halves of the bracket', () => {
  for (let size = 33; size <= 64; size++) {
    const lines = bracketLinesOf(makeDraw('seed', clubsOf(size)), 64);
    const [upper, lower] = [lines.slice(0, 32), lines.slice(32)].map((half) => half.filter(Boolean).length);
    expect(Math.abs(upper - lower)).toBeLessThanOrEqual(1);
  }
});

test('a second leg changes grounds and carries the first leg by its own sides', () => {
  const shape: Format = { format: 'knockout', size: 2, legs: 2, thirdPlace: false };
  const draw = makeDraw('seed', ['a', 'b']);
  const [first] = fixturesFor(shape, draw, [], 0);
  const played = withResult(first, resultOf([3, 1]), draw.lots);
  expect(verdictOf(played)).toBeNull();
  expect(fixturesFor(shape, draw, [played], 1)).toMatchObject([
    { home: first.away, away: first.home, firstLeg: [1, 3] },
  ]);
});

test('an abandoned tie goes to whoever led on aggregate, and else by lots', () => {
  const tie: CupFixture = { round: 1, slot: 0, kind: 'second-leg', home: 'a', away: 'b', firstLeg: [0, 2] };
  const abandoned = (score: [number, number], lots: string[]) =>
    verdictOf(withResult(tie, { ...resultOf(score), winner: null }, lots))?.winner;
  expect(abandoned([1, 0], ['a', 'b'])).toBe('b');
  expect(abandoned([2, 0], ['a', 'b'])).toBe('a');
  expect(abandoned([2, 0], ['b', 'a'])).toBe('b');
});
