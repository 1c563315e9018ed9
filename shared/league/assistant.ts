import { canPay } from '../club/resources.ts';
import { diceFrom } from '../engine/dice.ts';
import { isKeeper, ratingOf } from '../squad/player.ts';
import { roundsInSeason } from './calendar.ts';
import { afterClubDeal } from './club-deals.ts';
import { contractLengthFor } from './computer/buying.ts';
import { DepthChart } from './computer/depth-chart.ts';
import { isPromising } from './computer/selling.ts';
import { economyOf } from './economy.ts';
import { positionsMostNeeded } from './first-squad.ts';
import { setFree, withContract } from './market/contracts.ts';
import { newContract, withPlayer } from './market/moves.ts';
import { wageCapOf, wageFor } from './market/prices.ts';
import { cashOf, wageBillOf, wageBudgetOf } from './money.ts';
import type { News } from './news.ts';
import { NameRegister } from './players/names.ts';
import { drawFootballer, withProspectsNamed } from './players/newcomers.ts';
import type { LeagueTuning } from './tuning.ts';
import { clubOf, inSteps, type LeagueClub, type Step, type World, withClub } from './world.ts';

/** Wages that a club of `size` players must leave free, so that trialists can always make its squad legal. */
function keptForTrialists(size: number, { economy, careers }: LeagueTuning): number {
  return (Math.max(0, economy.squad.fewest - size) + 1) * careers.contracts.wage.least;
}

function settleClub(before: World, clubId: string, tuning: LeagueTuning): Step {
  const { careers } = tuning;
  const { stars, keyPlayers, squad } = careers.computer;
  let club = clubOf(before, clubId);
  const chart = DepthChart.of(club, careers);
  const ranked = chart.byImportance().map(({ player }) => player);
  const ending = ranked.filter(({ id }) => club.contracts[id].until < before.season);
  const [cap, budget] = [wageCapOf(before.rules, careers), wageBudgetOf(before, club, tuning)];
  let bill = ending.reduce((rest, { id }) => rest - club.contracts[id].wage, wageBillOf(club));
  let size = ranked.length - ending.length;
  const news: News[] = [];
  const leavers: string[] = [];
  for (const player of ending) {
    const { id, name } = player;
    const footballer = { player, profile: club.profiles[id] };
    const seasons = contractLengthFor(player, careers);
    const wage = wageFor(footballer, seasons, careers);
    const isKey = ranked.indexOf(player) < keyPlayers;
    // Nobody else will sign anyone for an absent manager, so the assistant also keeps the reserves.
    const isWanted = isKey || (size < squad.usual && (club.human || isPromising(footballer, club, chart, tuning)));
    const savings = isKey ? cashOf(club) / roundsInSeason(before.rules) / seasons : 0;
    const limit = ranked.indexOf(player) < stars && club.debt === 0 ? cap : Math.min(cap, budget + savings);
    if (isWanted && !club.contracts[id].letGo && bill + wage + keptForTrialists(size + 1, tuning) <= limit) {
      const until = before.season + seasons - 1;
      club = withContract(club, id, { wage, until });
      bill += wage;
      size++;
      if (club.human) news.push({ code: 'assistant-renewed', values: { club: clubId, player: id, name, until } });
    } else {
      leavers.push(id);
      if (club.human) news.push({ code: 'contract-ended', values: { club: clubId, player: id, name } });
    }
  }
  return { world: leavers.reduce((world, id) => setFree(world, clubId, id, careers), withClub(before, club)), news };
}

/** As a season opens, each contract that has ended is renewed, the most important first, or its player goes free. */
export function settleContracts(world: World, tuning: LeagueTuning): Step {
  return inSteps(
    world,
    ...world.clubs.map(
      ({ id }) =>
        (now: World) =>
          settleClub(now, id, tuning),
    ),
  );
}

function withBestProspects(world: World, short: LeagueClub, tuning: LeagueTuning): LeagueClub {
  const { careers } = tuning;
  const economy = economyOf(world.rules, tuning);
  const prospects = short.prospects.toSorted((a, b) => ratingOf(b.player) - ratingOf(a.player));
  return prospects.reduce((club, { player, price }) => {
    const size = club.players.length;
    const wage = wageFor({ player, profile: club.profiles[player.id] }, careers.contracts.usual, careers);
    const fits = wageBillOf(club) + wage + keptForTrialists(size + 1, tuning) <= wageCapOf(world.rules, careers);
    if (size >= economy.squad.fewest || !fits || !canPay(club.estate.stocks, price)) return club;
    return afterClubDeal(world, club, { type: 'recruit', prospect: player.id }, economy, careers);
  }, short);
}

/** A squad that is short, or has no goalkeeper, is made legal: from its academy, and then with trialists for a season. */
export function fillSquads(world: World, tuning: LeagueTuning): Step {
  const { careers, economy } = tuning;
  const isShort = ({ players }: LeagueClub): boolean =>
    players.length < economy.squad.fewest || !players.some(isKeeper);
  const dice = diceFrom(`trialists:${world.seed}:${world.season}`);
  const names = NameRegister.of(world);
  const news: News[] = [];
  const clubs = world.clubs.map((before) => {
    if (!isShort(before)) return before;
    let club = withBestProspects(world, before, tuning);
    while (isShort(club)) {
      const id = `${club.id}-trial-${world.season}-${club.players.length}`;
      const brief = { ...careers.newcomers.trialist, id, positions: positionsMostNeeded(club.players) };
      const contract = newContract(world, careers.contracts.wage.least, world.season);
      club = withPlayer(club, drawFootballer(dice, names, brief, careers), contract);
    }
    for (const { id, name } of club.human ? club.players.slice(before.players.length) : []) {
      news.push({ code: 'assistant-signed', values: { club: club.id, player: id, name } });
    }
    return club;
  });
  return { world: withProspectsNamed({ ...world, clubs }, tuning), news };
}
