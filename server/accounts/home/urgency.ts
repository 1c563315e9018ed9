import { indexOfSide, otherSide } from '../../../shared/engine/sides.ts';
import type { Need } from '../../../shared/protocol/home.ts';

const SOON_MS = 15 * 60_000;

const RANKS = ['playing', 'about-to-start', 'someone-waits', 'to-do', 'coming', 'waiting-for-others'] as const;

function timeOf(need: Need): number {
  return ('at' in need ? need.at : null) ?? Number.MAX_SAFE_INTEGER;
}

function rankOf(need: Need, now: number): (typeof RANKS)[number] {
  if (need.type === 'live') return 'playing';
  if (timeOf(need) < now + SOON_MS) return 'about-to-start';
  switch (need.type) {
    case 'lobby': {
      const theirs = indexOfSide(otherSide(need.side));
      if (!need.match.teams[1] || need.ready[indexOfSide(need.side)]) return 'waiting-for-others';
      return need.match.managers[theirs] ? 'someone-waits' : 'coming';
    }
    case 'fixture':
      if (need.awaited) return need.opponentReady ? 'someone-waits' : 'to-do';
      return need.at === null ? 'waiting-for-others' : 'coming';
    case 'cup-round':
      return 'coming';
    case 'ready':
    case 'vote':
    case 'start':
      return 'to-do';
    default:
      return 'someone-waits';
  }
}

/** Needs of one rank are in the order of their times, and else as they were given. */
export function mostUrgentFirst(needs: readonly Need[], now: number): Need[] {
  const rank = (need: Need): number => RANKS.indexOf(rankOf(need, now));
  return needs.toSorted((a, b) => rank(a) - rank(b) || timeOf(a) - timeOf(b));
}
