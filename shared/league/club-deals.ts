import { type Deal, makeDeal } from '../club/deals.ts';
import type { Economy } from '../club/economy.ts';
import { refuse } from '../languages/refusal.ts';
import { copyById, withId } from '../squad/by-id.ts';
import { economyOf } from './economy.ts';
import { releasePlayer, withContract } from './market/contracts.ts';
import { footballerAt, newContract } from './market/moves.ts';
import { wageFor } from './market/prices.ts';
import { check, roomRefusal } from './market/room.ts';
import { cashOf, wageBillOf } from './money.ts';
import { NameRegister } from './players/names.ts';
import { withProspectsNamed } from './players/newcomers.ts';
import type { Footballer } from './players/profile.ts';
import { atAge, type CareerTuning, type LeagueTuning } from './tuning.ts';
import { clubOf, type LeagueClub, type Step, type World, withClub } from './world.ts';

export function sessionsLeftOf({ player, profile }: Footballer, tuning: CareerTuning): number {
  return atAge(tuning.growth.sessions, player.age) - profile.sessions;
}

/** A club's own deal, with what a league adds to it: a limit on training, and a contract for a recruit. */
export function afterClubDeal(
  world: World,
  before: LeagueClub,
  deal: Deal,
  economy: Economy,
  tuning: CareerTuning,
): LeagueClub {
  const club = makeDeal(before, deal, economy);
  switch (deal.type) {
    case 'train': {
      const { player, profile } = footballerAt(before, deal.player);
      if (sessionsLeftOf({ player, profile }, tuning) <= 0) throw refuse('at-limit.sessions', { name: player.name });
      return { ...club, profiles: withId(club.profiles, player.id, { ...profile, sessions: profile.sessions + 1 }) };
    }
    case 'recruit': {
      const seasons = tuning.contracts.usual;
      const wage = wageFor(footballerAt(club, deal.prospect), seasons, tuning);
      return withContract(club, deal.prospect, newContract(world, wage, world.season + seasons - 1));
    }
    case 'turn-away':
      return { ...club, profiles: copyById(club.profiles, deal.prospect) };
    default:
      return club;
  }
}

/** Building, training and recruiting, as at a manager's own club. None may use what a bid or a trade holds. */
export function makeClubDeal(world: World, clubId: string, deal: Deal, tuning: LeagueTuning): Step {
  if (deal.type === 'release') return releasePlayer(world, clubId, deal.player, tuning);
  const before = clubOf(world, clubId);
  const after = afterClubDeal(world, before, deal, economyOf(world.rules, tuning), tuning.careers);
  const demand = {
    cash: cashOf(before) - cashOf(after),
    wages: wageBillOf(after) - wageBillOf(before),
    places: after.players.length - before.players.length,
    leaving: [],
  };
  check(roomRefusal(world, before, demand, tuning));
  return { world: withProspectsNamed(withClub(world, after), tuning), news: [] };
}

/** The caller has checked that `name` is a line of text. */
export function renamePlayer(world: World, clubId: string, id: string, name: string): World {
  const club = clubOf(world, clubId);
  const { player } = footballerAt(club, id);
  if (name === player.name) return world;
  if (NameRegister.of(world).has(name)) throw refuse('taken.player-name', { name });
  const players = club.players.map((each) => (each === player ? { ...player, name } : each));
  const form = club.form.map((each) => (each.id === id ? { ...each, name } : each));
  return withClub(world, { ...club, players, form });
}
