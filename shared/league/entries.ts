import { copyById } from '../squad/by-id.ts';
import { generateIdentities } from '../squad/clubs.ts';
import { generateRivals, withDistinctCrest, withDistinctCrests } from '../squad/distinct-clubs.ts';
import type { Identity } from '../squad/identity.ts';
import type { Player } from '../squad/player.ts';
import { clubOf, type World, withClub } from './world.ts';

export interface Entry {
  /** Unique in the league, with no dash or space. */
  id: string;
  identity: Identity;
  human: boolean;
  /** Brought along or drafted. Without them, a squad is generated. */
  players?: Player[];
}

const CANDIDATES = 400;
/** Where a town's two halves meet badly, as in Northholme. */
const CLUMSY = /hh|dd|tt|ss|mm/;
/** Towns that start with as many like letters are mistaken for each other in a table. */
const INITIALS = 3;

/** Names from different towns, which start with different letters for as long as there are any. */
function rivalNames(seed: string, entered: readonly Identity[], count: number): string[] {
  const names = entered.map(({ name }) => name);
  const candidates = generateIdentities(seed, CANDIDATES)
    .map(({ name }) => name)
    .filter((name) => !CLUMSY.test(name.split(' ')[0]));
  const alike = (name: string, letters: number): number =>
    names.filter((taken) => taken.startsWith(name.slice(0, letters))).length;
  for (let allowed = 0; names.length < entered.length + count; allowed++) {
    for (const name of candidates) {
      if (alike(name, INITIALS) <= allowed && alike(name, name.indexOf(' ')) === 0) names.push(name);
    }
  }
  return names.slice(entered.length, entered.length + count);
}

/** Adds the computer's clubs until there are `count`, and gives look-alike crests another design. */
export function fillEntries(seed: string, entries: readonly Entry[], count: number): Entry[] {
  const entered = withDistinctCrests(entries.map(({ identity }) => identity));
  const names = rivalNames(seed, entered, count - entries.length);
  const ids = Array.from({ length: count }, (_, at) => `c${at + 1}`).filter(
    (id) => !entries.some((entry) => entry.id === id),
  );
  return [
    ...entries.map((entry, at) => ({ ...entry, identity: entered[at] })),
    ...generateRivals(seed, entered, names.length).map((look, at) => ({
      id: ids[at],
      identity: { ...look, name: names[at] },
      human: false,
    })),
  ];
}

/** A person takes a club over, gives it back to the computer, or changes its look. No bid or offer outlasts its maker. */
export function handOver(
  world: World,
  clubId: string,
  { human, identity }: { human: boolean; identity?: Identity },
): World {
  const club = clubOf(world, clubId);
  const others = world.clubs.filter((other) => other !== club).map((other) => other.identity);
  const handed = withClub(world, {
    ...club,
    human,
    identity: identity ? withDistinctCrest(identity, others) : club.identity,
  });
  if (human === club.human) return handed;
  // Or a second account would mark its stars to be let go, leave, and have the computer set them free.
  const contracts = copyById(club.contracts);
  for (const { id } of club.players) contracts[id] = { ...contracts[id], letGo: false };
  const { bids, listings, trades } = world.market;
  const market = {
    ...world.market,
    bids: bids.filter((bid) => bid.club !== clubId),
    listings: listings.filter((listing) => listing.club !== clubId),
    trades: trades.filter(({ from, to }) => from !== clubId && to !== clubId),
  };
  return { ...withClub(handed, { ...clubOf(handed, clubId), contracts }), market };
}
