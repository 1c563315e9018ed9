import { withoutProspect, withShortlistsFilled } from '../../club/academy.ts';
import { formOf } from '../../cup/form.ts';
import { diceFrom } from '../../engine/dice.ts';
import { byId, copyById } from '../../squad/by-id.ts';
import { roundsPlayed } from '../calendar.ts';
import { economyOf } from '../economy.ts';
import type { FreeAgent } from '../market/market.ts';
import { marketValueOf } from '../market/prices.ts';
import type { News } from '../news.ts';
import type { CareerTuning, LeagueTuning } from '../tuning.ts';
import type { LeagueClub, Step, World } from '../world.ts';
import { retires, yearOlder } from './growth.ts';
import { withProspectsNamed } from './newcomers.ts';
import { withSeasonAdded } from './profile.ts';

const MATCH_MINUTES = 95;

function agedSquad(world: World, club: LeagueClub, news: News[], tuning: CareerTuning): LeagueClub {
  const dice = diceFrom(`ageing:${world.seed}:${world.season}:${club.id}`);
  const allMinutes = MATCH_MINUTES * world.rules.legs * (world.rules.size - 1);
  const aged: LeagueClub = { ...club, players: [], prospects: [], profiles: byId(), contracts: byId(), form: [] };
  for (const player of club.players) {
    const { id, name, age } = player;
    const contract = club.contracts[id];
    const form = formOf(club.form, id);
    const profile = withSeasonAdded(club.profiles[id], form);
    const isNewSigning = contract.until > world.season && contract.forSaleFrom > roundsPlayed(world) + 1;
    // The real rates count those who leave for other leagues, which to a person who has lost his star looks like a fault.
    const isTooYoung = club.human && age < tuning.growth.retirement.youngestForPeople;
    if (retires(dice, player, tuning) && !isNewSigning && !isTooYoung) {
      const { played, goals } = profile.career;
      news.push({ code: 'retired', values: { club: club.id, player: id, name, age, played, goals } });
      continue;
    }
    const older = yearOlder(dice, { player, profile }, (form?.minutes ?? 0) / allMinutes, tuning);
    aged.players.push(older.player);
    aged.profiles[id] = older.profile;
    aged.contracts[id] = contract;
  }
  for (const prospect of club.prospects) {
    const { id } = prospect.player;
    const older = yearOlder(dice, { player: prospect.player, profile: club.profiles[id] }, 0, tuning);
    aged.prospects.push({ ...prospect, player: older.player });
    aged.profiles[id] = older.profile;
  }
  return aged;
}

/** Prospects do not wait for ever: the oldest leave, and so do those at the back of a long queue. */
function withAcademiesCleared(club: LeagueClub, { newcomers: { academy } }: CareerTuning): LeagueClub {
  const leavers = club.prospects.filter(({ player }) => player.age > academy.oldest);
  const left = leavers.reduce(withoutProspect, club);
  const profiles = copyById(left.profiles);
  for (const { player } of leavers) delete profiles[player.id];
  const intakes = Object.entries(left.estate.intakes).map(([id, intake]) => [
    id,
    { ...intake, stock: Math.min(intake.stock, academy.mostWaiting) },
  ]);
  return { ...left, profiles, estate: { ...left.estate, intakes: Object.fromEntries(intakes) } };
}

/** Of those whom nobody signed, only the best stay in the game. */
function agedFreeAgents({ seed, season, rules, market, clubs }: World, tuning: CareerTuning): FreeAgent[] {
  const dice = diceFrom(`ageing:${seed}:${season}`);
  return market.freeAgents
    .filter(({ player }) => !retires(dice, player, tuning))
    .map((footballer) => ({ footballer, value: marketValueOf(footballer, rules, tuning) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, Math.ceil(clubs.length / 2))
    .map(({ footballer, value }) => {
      const older = yearOlder(dice, footballer, 0, tuning);
      const { letGo } = footballer;
      if (!letGo) return older;
      // He keeps his premium, or a second account would release its stars in a season's last round.
      const fairPrice = Math.round((letGo.fairPrice * marketValueOf(older, rules, tuning)) / value);
      return { ...older, letGo: { ...letGo, fairPrice } };
    });
}

/** At a season's end everybody grows a year older or retires. Injuries heal, and bans and figures are wiped. */
export function ageWorld(world: World, tuning: LeagueTuning): Step {
  const { careers } = tuning;
  const economy = economyOf(world.rules, tuning);
  const news: News[] = [];
  const clubs = world.clubs.map((club) =>
    withShortlistsFilled(withAcademiesCleared(agedSquad(world, club, news, careers), careers), economy),
  );
  const market = { ...world.market, freeAgents: agedFreeAgents(world, careers) };
  return { world: withProspectsNamed({ ...world, clubs, market }, tuning), news };
}
