import type { Holdings } from '../club/holdings.ts';
import type { Draw } from '../cup/draw.ts';
import type { CupFixture } from '../cup/fixture.ts';
import type { Form } from '../cup/form.ts';
import { refuse } from '../languages/refusal.ts';
import type { Identity } from '../squad/identity.ts';
import type { History } from './history.ts';
import type { Market } from './market/market.ts';
import type { News } from './news.ts';
import { allAtOnce, type Pieces } from './pieces.ts';
import type { Profile } from './players/profile.ts';
import type { WorldRules } from './rules.ts';

export interface Contract {
  /** Cash a round. */
  wage: number;
  /** Its last season. */
  until: number;
  /** He cannot be sold or traded until this many of the league's rounds are over: a season after he came. */
  forSaleFrom: number;
  /** His manager has told the assistant not to renew it. */
  letGo: boolean;
}

export interface LeagueClub extends Holdings {
  identity: Identity;
  /** A person manages it. */
  human: boolean;
  /** The size of its following, which starts at 1 and slowly follows its results. */
  support: number;
  /** Its points a match, with the latest counting most. Crowds go by it. */
  mood: number;
  /** Its players' figures, fitness and absences this season. */
  form: Form;
  /** By player id, for its prospects too. */
  profiles: Record<string, Profile>;
  contracts: Record<string, Contract>;
  /** Wages that it could not pay. Its next income goes to them. */
  debt: number;
}

/**
 * All of a league's football, as plain data whose size does not grow with the seasons. It is never changed in place,
 * and a part that a step leaves alone keeps its identity. The seed, the profiles and the bids are secret.
 */
export interface World {
  seed: string;
  rules: WorldRules;
  /** From 1. */
  season: number;
  /** From 0: the round in play, or else the next. The cup's rounds count too. */
  round: number;
  clubs: LeagueClub[];
  /** This season's, the top one first. */
  divisions: Draw[];
  cupDraw: Draw | null;
  /** This season's, by round and slot. A cup tie is here once its clubs are known. */
  fixtures: CupFixture[];
  market: Market;
  history: History;
}

/** A round, for as long as the league lasts. A step that names one is safe to repeat. */
export type RoundKey = Pick<World, 'season' | 'round'>;

export interface Step {
  world: World;
  news: News[];
}

export function clubOf({ clubs }: World, id: string): LeagueClub {
  for (const club of clubs) if (club.id === id) return club;
  throw refuse('no-such-entrant');
}

/** For a step that changes every club in every round. Written out, it is many times faster than a spread. */
export function copyClub(club: LeagueClub): LeagueClub {
  const { id, seed, estate, prospects, players, profiles, contracts, identity, human, support, mood, form, debt } =
    club;
  return { id, seed, estate, prospects, players, profiles, contracts, identity, human, support, mood, form, debt };
}

export function withClub(world: World, club: LeagueClub): World {
  const clubs = world.clubs.slice();
  for (let at = 0; at < clubs.length; at++) if (clubs[at].id === club.id) clubs[at] = club;
  return { ...world, clubs };
}

/** From 0, the top one. */
export function divisionOf({ divisions }: World, clubId: string): number {
  return divisions.findIndex(({ order }) => order.includes(clubId));
}

/** One step after another, with the news of all. */
export function* stepByStep(start: World, ...steps: ((world: World) => Step | World)[]): Pieces<Step> {
  let world = start;
  const news: News[] = [];
  for (const step of steps) {
    const done = step(world);
    if ('news' in done) news.push(...done.news);
    world = 'news' in done ? done.world : done;
    yield;
  }
  return { world, news };
}

export function inSteps(...given: Parameters<typeof stepByStep>): Step {
  return allAtOnce(stepByStep(...given));
}
