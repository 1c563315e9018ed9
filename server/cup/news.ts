import { isDeepStrictEqual } from 'node:util';
import { keyOfFixture } from '../../shared/cup/fixture.ts';
import type { CupNews } from '../../shared/protocol/cup-room.ts';
import type { CupView } from '../../shared/protocol/cups.ts';

/** What a viewer who has `before` needs in order to have `after`. Null if nothing. */
export function newsBetween(before: CupView, { fixtures, ...after }: CupView): CupNews | null {
  const known = new Map(before.fixtures.map((fixture) => [keyOfFixture(fixture), fixture]));
  const changed = fixtures.filter((fixture) => !isDeepStrictEqual(known.get(keyOfFixture(fixture)), fixture));
  const parts = Object.entries(after).filter(([name, part]) => !isDeepStrictEqual(before[name as keyof CupView], part));
  if (parts.length + changed.length === 0) return null;
  return { ...Object.fromEntries(parts), ...(changed.length > 0 && { fixtures: changed }) };
}
