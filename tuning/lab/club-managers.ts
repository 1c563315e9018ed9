import { RefusalError } from '../../shared/languages/refusal.ts';
import { playSeason } from '../../shared/league/career.ts';
import { makeClubDeal } from '../../shared/league/club-deals.ts';
import { bidsFor, spareCashOf, type Target, targetsIn } from '../../shared/league/computer/buying.ts';
import { DepthChart } from '../../shared/league/computer/depth-chart.ts';
import { Developer } from '../../shared/league/computer/developing.ts';
import { surplusOf } from '../../shared/league/computer/selling.ts';
import { economyOf } from '../../shared/league/economy.ts';
import { makeWorld } from '../../shared/league/make-world.ts';
import { placeBid } from '../../shared/league/market/bids.ts';
import { renewContract } from '../../shared/league/market/contracts.ts';
import { fairGainOf, fairPriceOf } from '../../shared/league/market/fairness.ts';
import { listPlayer } from '../../shared/league/market/listings.ts';
import { footballerAt, withMarket } from '../../shared/league/market/moves.ts';
import { marketValueOf, outlookOf } from '../../shared/league/market/prices.ts';
import { acceptTrade, offerTrade } from '../../shared/league/market/trades.ts';
import { cashOf } from '../../shared/league/money.ts';
import { withProspectsNamed } from '../../shared/league/players/newcomers.ts';
import type { LeagueTuning } from '../../shared/league/tuning.ts';
import { clubOf, type LeagueClub, type World, withClub } from '../../shared/league/world.ts';
import { mean, sum } from '../../shared/squad/averages.ts';
import { generateIdentity } from '../../shared/squad/clubs.ts';
import { type Player, squadRating } from '../../shared/squad/player.ts';

export const MANAGED_SEASONS = 6;
const RULES = { size: 10, divisions: 1, legs: 2, cup: false, wageCap: 'usual' } as const;
const [OWN, SECOND] = ['own', 'second'];
const YOUNG = 21;
const TANKED_SEASONS = 2;

/** A person's moves in one round. A move that the rules refuse is skipped. */
class Turn {
  constructor(
    public world: World,
    readonly tuning: LeagueTuning,
  ) {}

  get club(): LeagueClub {
    return clubOf(this.world, OWN);
  }

  attempt(move: (world: World) => World): void {
    try {
      this.world = move(this.world);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
    }
  }

  worthOf({ id }: Player): number {
    return marketValueOf(footballerAt(this.club, id), RULES, this.tuning.careers);
  }

  develop(): void {
    const developer = new Developer(this.world, this.club, economyOf(RULES, this.tuning), this.tuning)
      .recruit()
      .build();
    if (this.world.round % 6 === 0) developer.train(this.club.players.length);
    this.world = withProspectsNamed(withClub(this.world, developer.club), this.tuning);
  }

  /** Lists these players and no others, at their value. */
  sell(players: readonly Player[] = surplusOf(this.world, this.club, this.tuning)): void {
    this.world = withMarket(this.world, { listings: this.world.market.listings.filter(({ club }) => club !== OWN) });
    for (const player of players) {
      this.attempt((world) => listPlayer(world, OWN, { player: player.id, price: this.worthOf(player) }, this.tuning));
    }
  }

  buy(considers: (target: Target) => boolean = () => true, length?: number): void {
    const targets = targetsIn(this.world, this.tuning).filter(considers);
    for (const { player, fee, seasons } of bidsFor(this.world, this.club, targets, this.tuning)) {
      this.attempt((world) => placeBid(world, OWN, { player, fee, seasons: length ?? seasons }, this.tuning));
    }
  }

  /** Bids the least for the dearest of those that it can afford, whether it needs him or not. */
  speculate(considers: (target: Target) => boolean): void {
    const cash = spareCashOf(this.world, this.club, this.tuning.careers);
    const targets = targetsIn(this.world, this.tuning).filter((each) => each.lot.price <= cash && considers(each));
    for (const { lot } of targets.sort((a, b) => b.lot.value - a.lot.value).slice(0, 1)) {
      this.attempt((world) => placeBid(world, OWN, { player: lot.id, fee: lot.price }, this.tuning));
    }
  }

  /** The second account agrees to it, at the best price that needs no vote. */
  feed(give: Player[], take: Player[]): void {
    const priceOf = (club: string, players: Player[]): number =>
      sum(players.map(({ id }) => fairPriceOf(this.world, clubOf(this.world, club), id, this.tuning.careers)));
    const [given, taken] = [priceOf(OWN, give), priceOf(SECOND, take)];
    const cash = taken - given - fairGainOf(this.world, OWN, Math.max(given, taken), this.tuning.careers);
    const terms = { to: SECOND, give: give.map(({ id }) => id), take: take.map(({ id }) => id), cash };
    this.attempt((world) => {
      const offered = offerTrade(world, OWN, terms, this.tuning);
      return acceptTrade(offered, SECOND, offered.market.tradesOffered, this.tuning).world;
    });
  }
}

function honestly(turn: Turn): void {
  turn.develop();
  turn.sell();
  turn.buy();
}

/** Each greedy manager is an honest one with a trick. */
export const CLUB_MANAGERS = {
  honest: honestly,
  absent(): void {},
  flipping(turn: Turn): void {
    turn.develop();
    turn.sell([
      ...turn.club.players.filter(({ id }) => id.startsWith('free')),
      ...surplusOf(turn.world, turn.club, turn.tuning),
    ]);
    turn.buy();
    turn.speculate(({ lot }) => lot.club === null);
  },
  'hoarding youths'(turn: Turn): void {
    for (const { player } of turn.club.prospects) {
      turn.attempt((world) => makeClubDeal(world, OWN, { type: 'recruit', prospect: player.id }, turn.tuning).world);
    }
    turn.develop();
    turn.sell(surplusOf(turn.world, turn.club, turn.tuning).filter(({ age }) => age > YOUNG));
    turn.buy();
    turn.speculate(({ lot }) => lot.player.age <= YOUNG);
  },
  'running contracts down'(turn: Turn): void {
    turn.develop();
    turn.sell();
    turn.buy(({ lot }) => lot.club === null, 1);
    if (turn.world.fixtures.at(-1)?.round !== turn.world.round) return;
    const surplus = surplusOf(turn.world, turn.club, turn.tuning);
    for (const { id } of turn.club.players.filter((player) => !surplus.includes(player))) {
      turn.attempt((world) => renewContract(world, OWN, { player: id, seasons: 1 }, turn.tuning));
    }
  },
  tanking(turn: Turn): void {
    if (turn.world.season > TANKED_SEASONS) honestly(turn);
    else {
      turn.develop();
      turn.sell(new DepthChart(turn.club, turn.tuning.careers).byImportance().map(({ player }) => player));
    }
  },
  'feeding from a second account'(turn: Turn): void {
    const { careers } = turn.tuning;
    const second = clubOf(turn.world, SECOND);
    const chart = new DepthChart(turn.club, careers);
    const gainFrom = (player: Player): number =>
      chart.gainFrom(player, outlookOf(footballerAt(second, player.id), careers));
    const wanted = second.players.filter((player) => gainFrom(player) > 1).sort((a, b) => gainFrom(b) - gainFrom(a));
    const unwanted = surplusOf(turn.world, turn.club, turn.tuning);
    for (const player of wanted.slice(0, 2)) turn.feed([], [player]);
    for (const player of unwanted.slice(0, 1)) turn.feed([player], []);
    honestly(turn);
  },
};

export type ClubManager = keyof typeof CLUB_MANAGERS;

export interface Tenure {
  pointsAMatch: number;
  /** At the end: its squad's rating, and its cash and players together. */
  rating: number;
  wealth: number;
}

/** One manager's seasons in a league of ten. A second person's club is there too, and does nothing of its own. */
export function manageClub({
  seed,
  manager,
  tuning,
}: {
  seed: string;
  manager: ClubManager;
  tuning: LeagueTuning;
}): Tenure {
  const entries = [OWN, SECOND].map((id) => ({ id, identity: generateIdentity(id), human: true }));
  let world = makeWorld({ seed, rules: RULES, entries }, tuning);
  const points: number[] = [];
  while (world.season <= MANAGED_SEASONS) {
    const { next, summary } = playSeason(world, tuning, (now) => {
      const turn = new Turn(now, tuning);
      CLUB_MANAGERS[manager](turn);
      return turn.world;
    });
    points.push(...summary.tables[0].flatMap((row) => (row.entrant === OWN ? row.points / row.played : [])));
    world = next;
  }
  const end = new Turn(world, tuning);
  const { players, debt } = end.club;
  const wealth = cashOf(end.club) - debt + sum(players.map((player) => end.worthOf(player)));
  return { pointsAMatch: mean(points), rating: squadRating(players), wealth };
}
