import { t } from '../../shared/languages/en/pictures.ts';
import { type Competition, clubAfter } from './competition.ts';
import type { PinnedPost } from './picture.ts';

const PLACES_SHOWN = 12;

/** People's clubs come first. */
export function entrantsPost(competition: Competition, size: number): PinnedPost {
  const { name, clubs } = competition;
  const entered = clubs
    .map(({ id }) => clubAfter(competition, id, -1))
    .sort((a, b) => Number(a.manager === null) - Number(b.manager === null));
  const places = Array.from({ length: Math.min(size, PLACES_SHOWN) }, (_, place) => entered[place] ?? null);
  const subtitle = t('entered', { count: clubs.length, size });
  return { picture: { type: 'entrants', title: name, subtitle, places }, title: name, lines: [], pin: {} };
}
