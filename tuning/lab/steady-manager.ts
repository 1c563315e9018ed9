import { type Deal, makeDeal, releaseRefusal } from '../../shared/club/deals.ts';
import type { Economy } from '../../shared/club/economy.ts';
import { buildingsOf, dailyIncomeOf, levelOf } from '../../shared/club/estate.ts';
import { advanceTo, type Holdings, startingAssets } from '../../shared/club/holdings.ts';
import { STARTING_RATING } from '../../shared/club/rating.ts';
import { canPay, type Price, partsOf, type Stocks, stocksOf } from '../../shared/club/resources.ts';
import { sessionsFor } from '../../shared/club/training.ts';
import { generateSquad } from '../../shared/squad/generate.ts';
import { isKeeper, type Player, ratingOf, squadRating } from '../../shared/squad/player.ts';

const MATCHDAY_SQUAD = 16;
/** A prospect is wanted if he is this much better than the last of the best 16. */
const WORTH_SIGNING = 0.7;
/** The manager saves for a building or a prospect that is at most this far off, and trains with what is left. */
const PATIENCE_DAYS = 21;

interface Offer {
  deal: Deal;
  price: Price;
}

export interface Year {
  club: Holdings;
  ratingGained: number;
  deals: Record<Deal['type'], number>;
  /** Of all that the club started with and earned. */
  shareSpent: Stocks;
}

function bestFirst(players: readonly Player[]): Player[] {
  return [...players].sort((a, b) => ratingOf(b) - ratingOf(a));
}

function buildingOffers({ estate }: Holdings, economy: Economy): Offer[] {
  return buildingsOf(economy).flatMap((building) => {
    const level = levelOf(estate, building);
    const next = building.levels[level];
    return next ? [{ deal: { type: 'build', building: building.id, level: level + 1 }, price: next.cost }] : [];
  });
}

function trainingOffers({ estate, players }: Holdings, economy: Economy): Offer[] {
  return bestFirst(players)
    .slice(0, MATCHDAY_SQUAD)
    .flatMap((player) =>
      sessionsFor(player, estate, economy)
        .filter(({ attribute, ceiling }) => player.attributes[attribute] < ceiling)
        .map(({ attribute, price }) => ({
          deal: { type: 'train', player: player.id, attribute, to: player.attributes[attribute] + 1 },
          price,
        })),
    );
}

/** Signs good prospects, builds the cheapest thing next, and trains the best 16 where it costs least. */
function nextDeal(club: Holdings, economy: Economy): Deal | null {
  const { estate, players, prospects } = club;
  const ranked = bestFirst(players);
  if (players.length === economy.squad.most) {
    const spare = ranked.filter((player) => !isKeeper(player) && !releaseRefusal(players, player, economy));
    return { type: 'release', player: spare[spare.length - 1].id };
  }
  const wanted = prospects.filter(
    ({ player }) => ratingOf(player) >= ratingOf(ranked[MATCHDAY_SQUAD - 1]) + WORTH_SIGNING,
  );
  const unwanted = prospects.find((prospect) => !wanted.includes(prospect));
  if (unwanted) return { type: 'turn-away', prospect: unwanted.player.id };

  const income = dailyIncomeOf(estate, economy);
  const daysOfIncome = ({ price }: Offer): number =>
    partsOf(price).reduce((sum, [type, amount]) => sum + amount / income[type], 0);
  const cheapestFirst = (offers: Offer[]): Offer[] =>
    offers.map((offer) => ({ ...offer, days: daysOfIncome(offer) })).sort((a, b) => a.days - b.days);
  const soon = stocksOf((type) => estate.stocks[type] + income[type] * PATIENCE_DAYS);
  const signings = wanted.map(
    ({ player, price }): Offer => ({ deal: { type: 'recruit', prospect: player.id }, price }),
  );
  const aim = [...signings, ...cheapestFirst(buildingOffers(club, economy))].find(({ price }) => canPay(soon, price));
  if (aim && canPay(estate.stocks, aim.price)) return aim.deal;
  const spare = stocksOf((type) => Math.max(0, estate.stocks[type] - (aim?.price[type] ?? 0)));
  return cheapestFirst(trainingOffers(club, economy).filter(({ price }) => canPay(spare, price)))[0]?.deal ?? null;
}

/** A new club whose manager looks in every few days, wins no sponsor, and spends sensibly but without foresight. */
export function playSteadily(seed: string, economy: Economy, visitEveryDays: number, days: number = 365): Year {
  const players = generateSquad(seed, STARTING_RATING);
  let club: Holdings = { ...startingAssets('lab', seed, economy), players };
  const deals = { build: 0, train: 0, recruit: 0, 'turn-away': 0, release: 0 };
  let spent = stocksOf(() => 0);
  for (let day = 0; day <= days; day += visitEveryDays) {
    club = advanceTo(club, day, economy);
    const before = club.estate.stocks;
    for (let deal = nextDeal(club, economy); deal; deal = nextDeal(club, economy)) {
      club = makeDeal(club, deal, economy);
      deals[deal.type]++;
    }
    spent = stocksOf((type) => spent[type] + before[type] - club.estate.stocks[type]);
  }
  return {
    club,
    ratingGained: squadRating(club.players) - squadRating(players),
    deals,
    shareSpent: stocksOf((type) => spent[type] / (spent[type] + club.estate.stocks[type])),
  };
}
