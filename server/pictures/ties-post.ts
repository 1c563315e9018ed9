import { aggregateOf, type CupFixture, verdictOf } from '../../shared/cup/fixture.ts';
import { bothSides } from '../../shared/engine/sides.ts';
import { t as terms } from '../../shared/languages/en/cup-terms.ts';
import { t } from '../../shared/languages/en/pictures.ts';
import { t as scoreboard } from '../../shared/languages/en/scoreboard.ts';
import { isAwarded, kicksOf } from '../../shared/view/ending.ts';
import { type Competition, choosePart, clubAfter, inPieces, joined, seasonName } from './competition.ts';
import type { PicturedTie, PinnedPost } from './picture.ts';

const TIES_IN_A_PICTURE = 8;

function sidesOf({ home, away }: CupFixture): string[] {
  return [home, away as string];
}

function noteOn(fixture: CupFixture): string {
  const { result, firstLeg, kind } = fixture;
  if (!result) return '';
  const kicks = kicksOf(result)?.join('–');
  const aggregate = firstLeg && !isAwarded(result) && aggregateOf(fixture, result.score).join('–');
  return joined(
    kind === 'third-place' && terms('thirdPlace'),
    aggregate ? scoreboard('aggregate', { aggregate }) : null,
    kicks ? scoreboard('kicks', { kicks }) : null,
  );
}

interface TiesChoice {
  round: number;
  name: string;
  /** Otherwise it shows the draw, and none of the round's results. */
  isPlayed: boolean;
  club?: string;
}

/** A knockout round, which has no table. */
export function tiesPost(competition: Competition, { round, name, isPlayed, club }: TiesChoice): PinnedPost {
  const fixtures = competition.fixtures
    .filter((fixture) => fixture.round === round && fixture.away !== null)
    .map((fixture) => (isPlayed ? fixture : { ...fixture, result: undefined }));
  const parts = inPieces(fixtures, TIES_IN_A_PICTURE);
  const isManaged = (id: string): boolean => clubAfter(competition, id, round).manager !== null;
  const part = choosePart(parts, (ties) => ties.flatMap(sidesOf), isManaged, club);
  const ties = part.map(
    (fixture): PicturedTie => ({
      clubs: bothSides((side) => clubAfter(competition, sidesOf(fixture)[side], round)),
      score: fixture.result?.score.join('–') ?? t('versus'),
      note: noteOn(fixture),
      beaten: bothSides((side) => verdictOf(fixture)?.loser === sidesOf(fixture)[side]),
    }),
  );
  const subtitle = joined(seasonName(competition), name);
  const lines = ties.map(({ clubs, score, note }) => joined(`${clubs[0].name} ${score} ${clubs[1].name}`, note));
  return {
    picture: { type: 'ties', title: competition.name, subtitle, ties },
    title: joined(competition.name, subtitle),
    lines: isPlayed ? lines : [],
    pin: { ...(isPlayed && { round }), ...(parts.length > 1 && { club: part[0].home }) },
  };
}
