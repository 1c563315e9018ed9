import { formOf } from '../../cup/form.ts';
import { refuse } from '../../languages/refusal.ts';
import { withId } from '../../squad/by-id.ts';
import { roundsInSeason } from '../calendar.ts';
import { withCash } from '../money.ts';
import { withSeasonAdded } from '../players/profile.ts';
import type { CareerTuning, LeagueTuning } from '../tuning.ts';
import { type Contract, clubOf, type LeagueClub, type Step, type World, withClub } from '../world.ts';
import { checkLength } from './bids.ts';
import { fairPriceOf } from './fairness.ts';
import { unlistPlayer } from './listings.ts';
import type { FreeAgent } from './market.ts';
import { footballerAt, tidied, withMarket, withoutPlayer } from './moves.ts';
import { wageFor } from './prices.ts';
import { check, NO_DEMAND, promiseRefusal, roomRefusal } from './room.ts';

export function withContract(club: LeagueClub, id: string, change: Partial<Contract>): LeagueClub {
  return { ...club, contracts: withId(club.contracts, id, { ...club.contracts[id], ...change }) };
}

/** In a contract's last season, for that many more. The new wage is paid from now on. */
export function renewContract(
  world: World,
  clubId: string,
  { player: id, seasons }: { player: string; seasons: number },
  tuning: LeagueTuning,
): World {
  const club = clubOf(world, clubId);
  const footballer = footballerAt(club, id);
  const contract = club.contracts[id];
  checkLength(seasons, tuning.careers);
  if (contract.until > world.season) throw refuse('not-due', { name: footballer.player.name, until: contract.until });
  check(promiseRefusal(world, club, id));
  const wage = wageFor(footballer, seasons, tuning.careers);
  check(roomRefusal(world, club, { ...NO_DEMAND, wages: wage - contract.wage }, tuning));
  // An offer for him was made at his old wage.
  const trades = world.market.trades.filter(({ take }) => !take.includes(id));
  const renewed = withContract(club, id, { wage, until: world.season + seasons, letGo: false });
  return withClub(withMarket(world, { trades }), renewed);
}

/** Tells the assistant whether to let a player leave when his contract ends. */
export function setLetGo(world: World, clubId: string, player: string, letGo: boolean): World {
  const club = clubOf(world, clubId);
  return withClub(world, withContract(club, footballerAt(club, player).player.id, { letGo }));
}

export function setFree(world: World, clubId: string, id: string, tuning: CareerTuning): World {
  const club = clubOf(world, clubId);
  const { player, profile } = footballerAt(club, id);
  const free: FreeAgent = { player, profile: withSeasonAdded(profile, formOf(club.form, id)) };
  if (club.human) free.letGo = { club: clubId, fairPrice: fairPriceOf(world, club, id, tuning) };
  return withMarket(withClub(world, withoutPlayer(club, id)), { freeAgents: [...world.market.freeAgents, free] });
}

/** What releasing a player costs now. */
export function payOffOf({ rules, season, round }: World, { wage, until }: Contract, tuning: CareerTuning): number {
  return Math.round(tuning.contracts.payOff * wage * ((until - season + 1) * roundsInSeason(rules) - round));
}

/** He is paid off, and becomes a free agent. */
export function releasePlayer(before: World, clubId: string, id: string, tuning: LeagueTuning): Step {
  const club = clubOf(before, clubId);
  const { name } = footballerAt(club, id).player;
  const world = unlistPlayer(before, clubId, id);
  const cash = payOffOf(world, club.contracts[id], tuning.careers);
  check(
    promiseRefusal(world, club, id) ?? roomRefusal(world, club, { cash, wages: 0, places: -1, leaving: [id] }, tuning),
  );
  return {
    world: tidied(setFree(withClub(world, withCash(club, -cash)), clubId, id, tuning.careers)),
    news: [{ code: 'released', values: { club: clubId, player: id, name } }],
  };
}
