import { isDecided } from '../cup/fixture.ts';
import { calendarOf, fixturesIn, withCupStage } from './calendar.ts';
import { placeComputerBids } from './computer/buying.ts';
import { runComputerClubs } from './computer/run-clubs.ts';
import { openBids } from './market/open-bids.ts';
import { dropUnaffordableTrades, settleTrades } from './market/settle-trades.ts';
import { payRound } from './money.ts';
import { allAtOnce, type Pieces } from './pieces.ts';
import { withProspectsNamed } from './players/newcomers.ts';
import type { SeasonSummary } from './summary.ts';
import type { LeagueTuning } from './tuning.ts';
import { turnSeason } from './turn-season.ts';
import { inSteps, type RoundKey, type Step, type World } from './world.ts';

export interface RoundEnd extends Step {
  /** Null unless the round was the season's last. */
  summary: SeasonSummary | null;
}

export function isRoundOver(world: World): boolean {
  return fixturesIn(world, world.round).every(isDecided);
}

/**
 * Closes the round and opens the next, which after a season's last is the first of a new season. For another round
 * than the world's, or one with a match still to come, it changes nothing.
 *
 * The same world would fail the same way at every attempt, and stop the league for good. So with `onFault`, a step of
 * the market or of the computer's clubs that throws is reported and left out: the football can go on without it.
 */
export function* endRoundInPieces(
  world: World,
  { season, round }: RoundKey,
  tuning: LeagueTuning,
  onFault?: (error: unknown) => void,
): Pieces<RoundEnd> {
  if (season !== world.season || round !== world.round || !isRoundOver(world))
    return { world, news: [], summary: null };
  const dealing =
    (step: (now: World, tuning: LeagueTuning) => Step | World) =>
    (now: World): Step | World => {
      try {
        return step(now, tuning);
      } catch (error) {
        if (!onFault) throw error;
        onFault(error);
        return now;
      }
    };
  const calendar = calendarOf(world.rules);
  const played = calendar[round];
  const closed = inSteps(
    world,
    dealing(placeComputerBids),
    dealing(settleTrades),
    dealing(openBids),
    (now) => payRound(now, tuning),
    (now) => (played.kind === 'cup' ? withCupStage(now, played.stage + 1) : now),
    (now) => withProspectsNamed(now, tuning),
  );
  yield;
  const next: RoundEnd =
    round + 1 < calendar.length
      ? { world: { ...closed.world, round: round + 1 }, news: [], summary: null }
      : yield* turnSeason(closed.world, tuning);
  yield;
  const opened = inSteps(next.world, dealing(dropUnaffordableTrades), dealing(runComputerClubs));
  return { world: opened.world, news: [...closed.news, ...next.news, ...opened.news], summary: next.summary };
}

export function endRound(...given: Parameters<typeof endRoundInPieces>): RoundEnd {
  return allAtOnce(endRoundInPieces(...given));
}
