import type { z } from 'zod';
import { clamp } from '../engine/contest.ts';
import { bell, diceFrom, oneOf, roll } from '../engine/dice.ts';
import type { prospectSchema } from '../protocol/club-details.ts';
import { generatePlayer, SQUAD_PLACES } from '../squad/generate.ts';
import { generateName } from '../squad/names.ts';
import { ratingOf } from '../squad/player.ts';
import { bandFor } from './bands.ts';
import type { Academy, Economy } from './economy.ts';
import { atLevel, type Estate, type Intake, intakeOf, levelOf } from './estate.ts';
import { playerIdIn } from './player-ids.ts';

const YOUNGEST = 17;
const AGES = 3;

export type Prospect = z.infer<typeof prospectSchema>;

/** All that a club has, apart from its players. */
export interface Assets {
  id: string;
  /** What the club's prospects are drawn from. */
  seed: string;
  estate: Estate;
  /** Those on its academies' shortlists. */
  prospects: Prospect[];
}

function drawProspect(club: Assets, academy: Academy, level: number, serial: number, economy: Economy): Prospect {
  const { spread, prices } = economy.recruiting;
  const id = `${academy.id}-${serial}`;
  const dice = diceFrom(`prospect:${club.seed}:${id}`);
  const places = SQUAD_PLACES.map(([, ...positions]) => positions);
  const position = oneOf(dice, academy.positions);
  const player = generatePlayer(dice, {
    id: playerIdIn(club.id, id),
    name: generateName(dice, new Set()),
    number: 0,
    positions: places.find(([best]) => best === position) ?? [position],
    age: YOUNGEST + Math.floor(roll(dice) * AGES),
    rating: clamp(academy.levels[level - 1].rating + bell(dice) * spread, 1, 20),
  });
  // Those who were there at the founding come cheap, so that every new club can sign someone.
  const founding = academy.startsAt > 0 && serial < economy.start.prospects;
  return { academy: academy.id, serial, player, price: bandFor(prices, founding ? 1 : ratingOf(player)).cost };
}

/** How many of an academy's prospects can be on show. */
function placesAt({ estate }: Assets, academy: Academy, { recruiting }: Economy): number {
  const { stock } = intakeOf(estate, academy);
  if (stock === 0 || levelOf(estate, academy) === 0) return 0;
  return Math.min(stock, atLevel(recruiting.shortlist, estate.levels[recruiting.facility]));
}

function shortlistOf(club: Assets, academy: Academy, economy: Economy): Prospect[] {
  const { next, passedOver } = intakeOf(club.estate, academy);
  const shortlist = club.prospects.filter((prospect) => prospect.academy === academy.id);
  for (let place = shortlist.length; place < placesAt(club, academy, economy); place++) {
    const serial = passedOver[place] ?? next + place - passedOver.length;
    shortlist.push(drawProspect(club, academy, levelOf(club.estate, academy), serial, economy));
  }
  return shortlist;
}

/** Fills each free place with whoever has waited longest. He is drawn and priced then, and does not change afterwards. */
export function withShortlistsFilled<Club extends Assets>(club: Club, economy: Economy): Club {
  const prospects: Prospect[] = [];
  for (const academy of economy.academies) prospects.push(...shortlistOf(club, academy, economy));
  const isSame =
    prospects.length === club.prospects.length && prospects.every((each, at) => each === club.prospects[at]);
  return isSame ? club : { ...club, prospects };
}

export function withoutProspect<Club extends Assets>(club: Club, prospect: Prospect): Club {
  const { estate, prospects } = club;
  const { academy, serial } = prospect;
  const { stock, next, passedOver } = estate.intakes[academy];
  const ahead = Array.from({ length: Math.max(0, serial - next) }, (_, place) => next + place);
  const intake: Intake = {
    stock: stock - 1,
    next: Math.max(next, serial + 1),
    passedOver: [...passedOver.filter((other) => other !== serial), ...ahead],
  };
  return {
    ...club,
    estate: { ...estate, intakes: { ...estate.intakes, [academy]: intake } },
    prospects: prospects.filter((other) => other !== prospect),
  };
}
