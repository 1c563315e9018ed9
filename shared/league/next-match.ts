import { involves } from '../cup/fixture.ts';
import { fixturesIn } from './calendar.ts';
import type { World } from './world.ts';

/** The earliest round in which a club can play. Once it has played in this one, its players rest until the next. */
export function nextPlayingRoundOf(world: World, clubId: string): number {
  const hasPlayed = fixturesIn(world, world.round).some((fixture) => fixture.result && involves(fixture, clubId));
  return world.round + Number(hasPlayed);
}
