import { generateIdentities, KITS } from './clubs.ts';
import { CREST_COUNT, crestParts } from './crest-parts.ts';
import type { Identity } from './identity.ts';

/** A distance in RGB. Closer shirts look the same in a crest the size of a letter. */
const SHIRTS_ALIKE_BELOW = 70;

export function shirtsAlike(one: string, other: string): boolean {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const [red, green, blue] = [1, 3, 5].map((at) => channel(one, at) - channel(other, at));
  return Math.sqrt(red * red + green * green + blue * blue) < SHIRTS_ALIKE_BELOW;
}

/** The first of the options that cost least. */
function cheapest<T>(options: readonly T[], costOf: (option: T) => number): T {
  const costs = options.map(costOf);
  return options[costs.indexOf(Math.min(...costs))];
}

function dressedLike(shirt: string, others: readonly Identity[]): Identity[] {
  return others.filter(({ colours }) => shirtsAlike(colours[0], shirt));
}

/** The club as it is, unless one of the others has its colour and also its crest's outline or pattern. */
export function withDistinctCrest(club: Identity, others: readonly Identity[]): Identity {
  const taken = dressedLike(club.colours[0], others).map(({ crest }) => crestParts(crest));
  if (taken.length === 0) return club;
  const candidates = [club.crest, ...Array.from({ length: CREST_COUNT }, (_, crest) => crest)];
  const crest = cheapest(candidates, (candidate) => {
    const { outline, pattern } = crestParts(candidate);
    const shared = taken.map((parts) => Number(parts.outline === outline) + Number(parts.pattern === pattern));
    // Sharing both with one club is worse than sharing one part with each of several.
    return shared.reduce((sum, parts) => sum + (parts === 2 ? taken.length + 1 : parts), 0);
  });
  return { ...club, crest };
}

/** Where two crests would be confused, the earlier club keeps its own. */
export function withDistinctCrests(clubs: readonly Identity[]): Identity[] {
  const distinct: Identity[] = [];
  for (const club of clubs) distinct.push(withDistinctCrest(club, distinct));
  return distinct;
}

/** Fictional clubs to play against `entered`, with other names, the least worn colours and distinct crests. */
export function generateRivals(seed: string, entered: readonly Identity[], count: number): Identity[] {
  const names = new Set(entered.map(({ name }) => name));
  const rivals = generateIdentities(seed, entered.length + count).filter(({ name }) => !names.has(name));
  const clubs = [...entered];
  const wearers = new Map(KITS.map(([colour]) => [colour, dressedLike(colour, clubs).length]));
  const wearersOf = ([colour]: readonly string[]): number => wearers.get(colour) ?? dressedLike(colour, clubs).length;
  for (const rival of rivals.slice(0, count)) {
    const [shirt, trim] = cheapest([rival.colours, ...KITS], wearersOf);
    clubs.push(withDistinctCrest({ ...rival, colours: [shirt, trim] }, clubs));
    for (const [colour, worn] of wearers) if (shirtsAlike(colour, shirt)) wearers.set(colour, worn + 1);
  }
  return clubs.slice(entered.length);
}
