import { clamp } from '../../engine/contest.ts';
import { bell, type Dice, diceFrom, oneOf, roll } from '../../engine/dice.ts';
import { hundredths } from '../../squad/averages.ts';
import { copyById } from '../../squad/by-id.ts';
import { generatePlayer, SQUAD_PLACES } from '../../squad/generate.ts';
import { type Player, ratingOf } from '../../squad/player.ts';
import type { CareerTuning, LeagueTuning } from '../tuning.ts';
import type { LeagueClub, World } from '../world.ts';
import { belowPeak, youthOf } from './curve.ts';
import { NameRegister } from './names.ts';
import type { Footballer, Profile } from './profile.ts';

const FACES = 1e9;

/** The younger he is, the further his potential may lie from what his rating suggests. */
export function drawProfile(dice: Dice, player: Player, nationality: string, tuning: CareerTuning): Profile {
  const { spread, giftedShare, gift } = tuning.newcomers.potential;
  const surprise = spread * bell(dice) + gift * (Number(roll(dice) < giftedShare) - giftedShare);
  const potential = ratingOf(player) + belowPeak(player, tuning) + surprise * youthOf(player, tuning);
  return {
    nationality,
    face: Math.floor(roll(dice) * FACES),
    potential: hundredths(clamp(potential, 1, 20)),
    hype: hundredths(bell(dice)),
    sessions: 0,
    ratings: [],
    career: { played: 0, goals: 0, assists: 0, cleanSheets: 0 },
  };
}

function drawPositions(dice: Dice): Player['positions'] {
  const [, ...positions] = oneOf(dice, SQUAD_PLACES);
  return positions;
}

/** Somebody from outside the league, with no shirt number yet. */
export function drawFootballer(
  dice: Dice,
  names: NameRegister,
  brief: Pick<Player, 'id' | 'positions' | 'age'> & { rating: number },
  tuning: CareerTuning,
): Footballer {
  const { name, nationality } = names.draw(dice);
  const rating = clamp(brief.rating, 1, 20);
  const player = generatePlayer(dice, { ...brief, rating, name, number: 0, specialist: true });
  return { player, profile: drawProfile(dice, player, nationality, tuning) };
}

/** A season's free agents from outside the league. */
export function withFreeAgentsAdded(world: World, { careers }: LeagueTuning): World {
  const { perClub, fewest, peak, spread, youngest, oldest } = careers.newcomers.freeAgents;
  const dice = diceFrom(`free-agents:${world.seed}:${world.season}`);
  const names = NameRegister.of(world);
  const length = Math.max(fewest, Math.round(perClub * world.clubs.length));
  const added = Array.from({ length }, (_, index) => {
    const aged = { positions: drawPositions(dice), age: youngest + Math.floor(roll(dice) * (oldest - youngest + 1)) };
    const rating = peak + spread * bell(dice) - belowPeak(aged, careers);
    return drawFootballer(dice, names, { ...aged, id: `free-${world.season}-${index}`, rating }, careers);
  });
  return { ...world, market: { ...world.market, freeAgents: [...world.market.freeAgents, ...added] } };
}

function hasUnnamedProspects({ prospects, profiles }: LeagueClub): boolean {
  return prospects.some(({ player }) => !(player.id in profiles));
}

/** An academy knows nothing of the league. Its new prospects get a name that is free in it, and a profile. */
export function withProspectsNamed(world: World, { careers }: LeagueTuning): World {
  if (!world.clubs.some(hasUnnamedProspects)) return world;
  const names = NameRegister.of(world);
  const clubs = world.clubs.map((club) => {
    if (!hasUnnamedProspects(club)) return club;
    const profiles = copyById(club.profiles);
    const prospects = club.prospects.map((prospect) => {
      const { id } = prospect.player;
      if (id in profiles) return prospect;
      const dice = diceFrom(`profile:${world.seed}:${id}`);
      const { name, nationality } = names.draw(dice);
      profiles[id] = drawProfile(dice, prospect.player, nationality, careers);
      return { ...prospect, player: { ...prospect.player, name } };
    });
    return { ...club, prospects, profiles };
  });
  return { ...world, clubs };
}
