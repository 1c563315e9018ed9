import { averageRatingOf, type Career } from '../../shared/club/careers.ts';
import { ATTRIBUTE_GROUPS, blend, type Player, ratingOf } from '../../shared/squad/player.ts';
import { POSITIONS } from '../../shared/squad/positions.ts';

export interface Member {
  player: Player;
  career: Career;
}

/** A phone has room for one group of columns at a time. */
export type View = 'profile' | 'ability' | 'career';

export interface Column {
  heading: string;
  /** In full, if the heading is short for it. */
  name?: string;
  /** Absent for a column that is always shown. */
  view?: View;
  /** Least first when first chosen. Figures of merit come most first. */
  rising?: boolean;
  value: (member: Member) => number | string;
  text?: (member: Member) => string;
}

export interface Sorting {
  column: Column;
  rising: boolean;
}

function groupMean(heading: string, group: keyof typeof ATTRIBUTE_GROUPS): Column {
  const value = ({ player }: Member): number => blend(player.attributes, ATTRIBUTE_GROUPS[group]);
  return { heading, name: `${group} attributes`, view: 'ability', value, text: (member) => value(member).toFixed(1) };
}

export const NAME: Column = {
  heading: 'Player',
  rising: true,
  value: ({ player }) => player.name.replace(/^\S+ /, ''),
};
export const RATING: Column = { heading: 'Rating', view: 'profile', value: ({ player }) => ratingOf(player) };
export const POSITION: Column = {
  heading: 'Pos',
  name: 'position',
  view: 'profile',
  rising: true,
  value: ({ player }) => POSITIONS.indexOf(player.positions[0]),
  text: ({ player }) => player.positions[0],
};

export const COLUMNS: readonly Column[] = [
  { heading: 'No', name: 'shirt number', rising: true, value: ({ player }) => player.number },
  NAME,
  POSITION,
  { heading: 'Age', view: 'profile', rising: true, value: ({ player }) => player.age },
  RATING,
  groupMean('Tec', 'technical'),
  groupMean('Men', 'mental'),
  groupMean('Phy', 'physical'),
  { heading: 'App', name: 'appearances', view: 'career', value: ({ career }) => career.appearances },
  { heading: 'Gls', name: 'goals', view: 'career', value: ({ career }) => career.goals },
  { heading: 'Ast', name: 'assists', view: 'career', value: ({ career }) => career.assists },
  {
    heading: 'Avg',
    name: 'average match rating',
    view: 'career',
    value: ({ career }) => averageRatingOf(career) ?? 0,
    text: ({ career }) => averageRatingOf(career)?.toFixed(1) ?? '–',
  },
];

/** Of two who are level, the better player comes first. */
export function sorted(members: readonly Member[], { column, rising }: Sorting): Member[] {
  return [...members].sort((one, other) => {
    const [a, b] = [column.value(one), column.value(other)];
    const order = typeof a === 'string' ? a.localeCompare(String(b)) : a - Number(b);
    return (rising ? order : -order) || ratingOf(other.player) - ratingOf(one.player);
  });
}
