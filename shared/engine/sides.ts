export const SIDES = ['home', 'away'] as const;
export type Side = (typeof SIDES)[number];

/** Always `[home, away]`. */
export type Pair<T> = [T, T];
export type SideIndex = 0 | 1;

export function indexOfSide(side: Side): SideIndex {
  return side === 'home' ? 0 : 1;
}

export function otherSide(side: Side): Side {
  return side === 'home' ? 'away' : 'home';
}

export function bothSides<T>(of: (index: SideIndex) => T): Pair<T> {
  return [of(0), of(1)];
}
