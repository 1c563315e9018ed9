import { ELEVEN, IN_GOAL } from '../../tactics/formations.ts';
import { CENTRE, LEFT, RIGHT } from '../../tactics/lanes.ts';
import { clamp, power } from '../contest.ts';
import { PLAYING, type Placing, type Selection } from '../selection.ts';
import type { Duellers } from '../sheet.ts';
import type { Tuning } from '../tuning.ts';

/**
 * Each player's edge in a duel is his fit for his role over his team-mates'. How good the whole side is already
 * tells in its strengths, so the mean, by how often each position is in a duel, counts as no edge. `edges` comes
 * holding the fits.
 */
export function rateDuellers(
  { edges, lanes }: Duellers,
  { status }: Selection,
  { layout, players }: Placing,
  involvement: Float64Array,
  { offset, n, most }: Tuning['duels'],
): void {
  let total = 0;
  let weight = 0;
  for (let slot = IN_GOAL + 1; slot < ELEVEN; slot++) {
    const player = players[slot];
    if (status[player] !== PLAYING) continue;
    const post = layout.posts[slot];
    edges[player] += offset;
    total += involvement[post.unitIndex] * edges[player];
    weight += involvement[post.unitIndex];
  }
  edges[players[IN_GOAL]] = 1;
  const scale = weight / total;
  const least = 1 / most;
  const { inLane } = layout;
  // biome-ignore format: the running totals, in a row
  let left = 0, centre = 0, right = 0;
  for (let slot = IN_GOAL + 1; slot < ELEVEN; slot++) {
    const player = players[slot];
    const edge = status[player] === PLAYING ? clamp(power(scale * edges[player], n), least, most) : 1;
    edges[player] = edge;
    left += inLane[LEFT * ELEVEN + slot] * edge;
    centre += inLane[CENTRE * ELEVEN + slot] * edge;
    right += inLane[RIGHT * ELEVEN + slot] * edge;
  }
  lanes[LEFT] = left;
  lanes[CENTRE] = centre;
  lanes[RIGHT] = right;
}
