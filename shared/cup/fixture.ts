import type { z } from 'zod';
import { indexOfSide, type Pair } from '../engine/sides.ts';
import type { cupResultSchema, fixtureSchema } from '../protocol/cup-view.ts';

export const FIXTURE_KINDS = ['table', 'tie', 'first-leg', 'second-leg', 'third-place', 'bye'] as const;

export type CupResult = z.infer<typeof cupResultSchema>;

export type CupFixture = z.infer<typeof fixtureSchema>;

export function keyOfFixture({ round, slot }: Pick<CupFixture, 'round' | 'slot'>): string {
  return `${round}.${slot}`;
}

export function isDecided({ kind, result }: CupFixture): boolean {
  return kind === 'bye' || result !== undefined;
}

export function isOneOff({ kind }: CupFixture): boolean {
  return kind === 'tie' || kind === 'third-place';
}

export function needsWinner(fixture: CupFixture): boolean {
  return isOneOff(fixture) || fixture.kind === 'second-leg';
}

export function involves({ home, away }: Pick<CupFixture, 'home' | 'away'>, entrant: string | undefined): boolean {
  return home === entrant || away === entrant;
}

export function aggregateOf({ firstLeg = [0, 0] }: CupFixture, score: Pair<number>): Pair<number> {
  return [firstLeg[0] + score[0], firstLeg[1] + score[1]];
}

/** A tie that ended with no winner, as an abandoned match does, goes to whoever led, and else by lots. */
export function withResult(fixture: CupFixture, result: CupResult, lots: readonly string[]): CupFixture {
  if (result.winner || !needsWinner(fixture)) return { ...fixture, result };
  const [home, away] = aggregateOf(fixture, result.score);
  const lead = home - away || lots.indexOf(fixture.away as string) - lots.indexOf(fixture.home);
  return { ...fixture, result: { ...result, winner: lead > 0 ? 'home' : 'away' } };
}

/** Null until a tie is settled. Nobody loses a bye. */
export function verdictOf(fixture: CupFixture): { winner: string; loser: string | null } | null {
  const { home, away, result } = fixture;
  if (away === null) return { winner: home, loser: null };
  if (!result?.winner || !needsWinner(fixture)) return null;
  const index = indexOfSide(result.winner);
  return { winner: [home, away][index], loser: [away, home][index] };
}
