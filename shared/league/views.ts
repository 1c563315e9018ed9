import { conditionOf } from '../cup/carry-over.ts';
import { formOf } from '../cup/form.ts';
import { refuse } from '../languages/refusal.ts';
import type { LeaguePlayer, MarketPlayer } from '../protocol/league-players.ts';
import { hundredths } from '../squad/averages.ts';
import { ratingOf } from '../squad/player.ts';
import { roundsPlayed } from './calendar.ts';
import { sessionsLeftOf } from './club-deals.ts';
import { feeRangeOf } from './market/bids.ts';
import { payOffOf } from './market/contracts.ts';
import { fairPriceOf, tradePriceOf } from './market/fairness.ts';
import { lotsOf } from './market/listings.ts';
import { footballerAt, isAt } from './market/moves.ts';
import { marketValueOf, wageFor } from './market/prices.ts';
import { nextPlayingRoundOf } from './next-match.ts';
import { formEffectOf, unpaidEffectOf } from './players/form-effect.ts';
import { type Footballer, withSeasonAdded } from './players/profile.ts';
import { estimateOf } from './players/scouting.ts';
import type { LeagueTuning } from './tuning.ts';
import { clubOf, type LeagueClub, type World } from './world.ts';

// All that people may see of players. `viewer` is the id of the reader's club, whose scouts judge potential, or null.

/** `club` is null for a free agent or a prospect. */
function viewOf(
  world: World,
  footballer: Footballer,
  club: LeagueClub | null,
  viewer: string | null,
  tuning: LeagueTuning,
): LeaguePlayer {
  const { careers } = tuning;
  const { player, profile } = footballer;
  const { id } = player;
  const form = club ? formOf(club.form, id) : undefined;
  const contract = club?.contracts[id];
  const round = club ? nextPlayingRoundOf(world, club.id) : world.round;
  const state = club && conditionOf(club.form, club.players.length, round, careers.matches);
  const value = marketValueOf(footballer, world.rules, careers);
  return {
    ...player,
    club: club?.id ?? null,
    nationality: profile.nationality,
    face: profile.face,
    rating: hundredths(ratingOf(player)),
    potential: estimateOf(footballer, viewer === null ? null : clubOf(world, viewer), tuning),
    value,
    fairPrice: club ? fairPriceOf(world, club, id, careers) : value,
    tradePrice: club ? tradePriceOf(world, club, id, careers) : value,
    wagesAsked: Array.from({ length: careers.contracts.longest }, (_, at) => wageFor(footballer, at + 1, careers)),
    contract: contract
      ? {
          wage: contract.wage,
          until: contract.until,
          forSaleIn: Math.max(0, contract.forSaleFrom - roundsPlayed(world)),
          payOff: payOffOf(world, contract, careers),
          letGo: club.id === viewer && contract.letGo,
        }
      : null,
    sessionsLeft: Math.max(0, sessionsLeftOf(footballer, careers)),
    fitness: state?.fitness[id] ?? 100,
    absence: (state?.unavailable.includes(id) && form?.absence) || null,
    form: form?.recent ?? null,
    formEffect: club ? formEffectOf(form, unpaidEffectOf(club, careers), round, careers) : 0,
    season: {
      played: form?.played ?? 0,
      minutes: form?.minutes ?? 0,
      goals: form?.goals ?? 0,
      assists: form?.assists ?? 0,
      cleanSheets: form?.cleanSheets ?? 0,
      yellows: form?.yellows ?? 0,
      rating: form ? hundredths(form.ratingSum / form.played) : null,
    },
    career: withSeasonAdded(profile, form).career,
    ratings: profile.ratings,
  };
}

export function squadViewOf(world: World, clubId: string, viewer: string | null, tuning: LeagueTuning): LeaguePlayer[] {
  const club = clubOf(world, clubId);
  return club.players.map(({ id }) => viewOf(world, footballerAt(club, id), club, viewer, tuning));
}

/** As its own scouts see them, in the order of `club.prospects`. */
export function prospectsViewOf(world: World, clubId: string, tuning: LeagueTuning): LeaguePlayer[] {
  const { prospects, profiles } = clubOf(world, clubId);
  return prospects.map(({ player }) => viewOf(world, { player, profile: profiles[player.id] }, null, clubId, tuning));
}

/** A club's player or a free agent. */
export function playerViewOf(world: World, id: string, viewer: string | null, tuning: LeagueTuning): LeaguePlayer {
  const club = world.clubs.find((each) => isAt(each, id));
  const footballer = club ? footballerAt(club, id) : world.market.freeAgents.find(({ player }) => player.id === id);
  if (!footballer) throw refuse('not-found.footballer');
  return viewOf(world, footballer, club ?? null, viewer, tuning);
}

/** Everybody who can be bid for, the cheapest first, each with the least that the viewer may bid. */
export function marketOf(world: World, viewer: string | null, tuning: LeagueTuning): MarketPlayer[] {
  return lotsOf(world, tuning)
    .map((lot) => ({
      ...viewOf(world, lot, lot.club ? clubOf(world, lot.club) : null, viewer, tuning),
      price: viewer === null ? lot.price : feeRangeOf(world, clubOf(world, viewer), lot, tuning.careers).least,
    }))
    .sort((a, b) => a.price - b.price);
}
