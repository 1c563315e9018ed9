import type { ManagerEvent } from '../protocol/home.ts';

export type Title = Extract<ManagerEvent, { type: 'season' | 'trophy' }>;

/** A cup, or first place in any division. */
export function isTitle(event: ManagerEvent): event is Title {
  return event.type === 'trophy' || (event.type === 'season' && (event.place === 1 || event.wonCup));
}
