import { RefusalError } from '../../shared/languages/refusal.ts';
import { roundsInSeason } from '../../shared/league/calendar.ts';
import {
  bidsFor,
  contractLengthFor,
  spareCashOf,
  type Target,
  targetsIn,
} from '../../shared/league/computer/buying.ts';
import { DepthChart } from '../../shared/league/computer/depth-chart.ts';
import { Developer } from '../../shared/league/computer/developing.ts';
import { surplusOf } from '../../shared/league/computer/selling.ts';
import { askedFor } from '../../shared/league/computer/trading.ts';
import { economyOf } from '../../shared/league/economy.ts';
import { placeBid } from '../../shared/league/market/bids.ts';
import { renewContract } from '../../shared/league/market/contracts.ts';
import { contractWorthOf, fairGainOf, tradePriceOf } from '../../shared/league/market/fairness.ts';
import { listPlayer } from '../../shared/league/market/listings.ts';
import type { TradeTerms } from '../../shared/league/market/market.ts';
import { footballerAt, withMarket } from '../../shared/league/market/moves.ts';
import { marketValueOf, outlookOf, wageCapOf } from '../../shared/league/market/prices.ts';
import { heldBy } from '../../shared/league/market/room.ts';
import { acceptTrade, offerTrade } from '../../shared/league/market/trades.ts';
import { cashOf, usualIncomeOf, wageBillOf } from '../../shared/league/money.ts';
import { withProspectsNamed } from '../../shared/league/players/newcomers.ts';
import type { LeagueTuning } from '../../shared/league/tuning.ts';
import { clubOf, type LeagueClub, type World, withClub } from '../../shared/league/world.ts';
import type { Player } from '../../shared/squad/player.ts';

/** The club that is measured, and a second person's, which does nothing of its own. */
export const [OWN, SECOND] = ['own', 'second'];
/** The gain, in rating points of one first choice, for which it would pay all of its income. */
const INCOME_WORTH = 15;
/** A fee is weighed as a wage over this many rounds. */
const SPREAD_OVER_ROUNDS = 72;
const SAVINGS_SEASONS = 3;

/** A person's moves in one round. A move that the rules refuse is skipped. */
export class Turn {
  /** The wage bill that it runs up to: its income, and some of its savings. */
  budget: number;

  constructor(
    public world: World,
    readonly tuning: LeagueTuning,
  ) {
    const savings = (cashOf(this.club) - this.club.debt) / roundsInSeason(world.rules) / SAVINGS_SEASONS;
    this.budget = Math.min(wageCapOf(world.rules, tuning.careers), usualIncomeOf(world, this.club, tuning) + savings);
  }

  get club(): LeagueClub {
    return clubOf(this.world, OWN);
  }

  get surplus(): Player[] {
    return surplusOf(this.world, this.club, this.tuning, this.budget);
  }

  get computerClubs(): LeagueClub[] {
    return this.world.clubs.filter(({ human }) => !human);
  }

  /** False if it was refused. */
  attempt(move: (world: World) => World): boolean {
    try {
      this.world = move(this.world);
      return true;
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      return false;
    }
  }

  worthOf({ id }: Player): number {
    return marketValueOf(footballerAt(this.club, id), this.world.rules, this.tuning.careers);
  }

  develop(): void {
    const economy = economyOf(this.world.rules, this.tuning);
    const developer = new Developer(this.world, this.club, economy, this.tuning).recruit().build();
    if (this.world.round % 6 === 0) developer.train(this.club.players.length);
    this.world = withProspectsNamed(withClub(this.world, developer.club), this.tuning);
  }

  /** Lists these players and no others, at their value. */
  sell(players: readonly Player[] = this.surplus): void {
    this.world = withMarket(this.world, { listings: this.world.market.listings.filter(({ club }) => club !== OWN) });
    for (const player of players) {
      this.attempt((world) => listPlayer(world, OWN, { player: player.id, price: this.worthOf(player) }, this.tuning));
    }
  }

  buy(length?: number): void {
    const targets = targetsIn(this.world, this.tuning);
    for (const { player, fee, seasons } of bidsFor(this.world, this.club, targets, this.tuning, this.budget)) {
      this.attempt((world) => placeBid(world, OWN, { player, fee, seasons: length ?? seasons }, this.tuning));
    }
  }

  /** In a season's last round, each contract that ends and is worth keeping. */
  renew(length?: number): void {
    if (this.world.round + 1 < roundsInSeason(this.world.rules)) return;
    const { surplus } = this;
    for (const player of this.club.players.filter((each) => !surplus.includes(each))) {
      const seasons = length ?? contractLengthFor(player, this.tuning.careers);
      this.attempt((world) => renewContract(world, OWN, { player: player.id, seasons }, this.tuning));
    }
  }

  /** Offers a player whom nobody has bid for to each of the computer's clubs, for a little less than his value. */
  offload(): void {
    const unsold = this.world.market.listings.filter(({ club }) => club === OWN);
    if (unsold.length === 0) return;
    const { player, price } = unsold[this.world.round % unsold.length];
    const overpaid = Math.min(0, contractWorthOf(this.world, this.club, player, this.tuning.careers));
    const cash = -Math.floor(price / (1 + this.tuning.careers.computer.margin) + overpaid);
    this.computerClubs.some(({ id: to }) => this.trade({ to, give: [player], take: [], cash }));
  }

  /** Bids the least for the dearest of those that `cash` will buy, whether it needs him or not. */
  speculate(
    considers: (target: Target) => boolean,
    cash = spareCashOf(this.world, this.club, this.tuning.careers),
  ): void {
    const targets = targetsIn(this.world, this.tuning).filter((each) => each.lot.price <= cash && considers(each));
    for (const { lot } of targets.sort((a, b) => b.lot.value - a.lot.value).slice(0, 1)) {
      this.attempt((world) => placeBid(world, OWN, { player: lot.id, fee: lot.price }, this.tuning));
    }
  }

  /** Cash in the bank wins nothing, so it goes on anybody who would raise its first eleven and whom it can pay. */
  spendWhatIsLeft(): void {
    const { level } = DepthChart.of(this.club, this.tuning.careers);
    const wages = this.budget - wageBillOf(this.club) - heldBy(this.world, OWN).wages;
    this.speculate(({ ability, wage }) => ability > level && wage <= wages, cashOf(this.club));
  }

  /** The second account agrees to anything. */
  trade(terms: TradeTerms): boolean {
    return this.attempt((world) => {
      const offered = offerTrade(world, OWN, terms, this.tuning);
      const id = offered.market.tradesOffered;
      return terms.to === SECOND ? acceptTrade(offered, SECOND, id, this.tuning).world : offered;
    });
  }

  /** What it pays the second account for a player of `seller`'s, or is paid for its own, at the best price that needs no vote. */
  cashForSecond(seller: LeagueClub, id: string): number {
    const price = tradePriceOf(this.world, seller, id, this.tuning.careers);
    return (seller.id === OWN ? -price : price) - fairGainOf(this.world, OWN, price, this.tuning.careers);
  }

  /** Those of these clubs' players who would do most for it, for their fee and wage. The best comes first. */
  wantedFrom(sellers: readonly LeagueClub[]): { seller: LeagueClub; id: string; cash: number }[] {
    const { world, club, tuning } = this;
    const chart = DepthChart.of(club, tuning.careers);
    const spare = spareCashOf(world, club, tuning.careers);
    const wages = this.budget - wageBillOf(club) - heldBy(world, OWN).wages;
    const income = usualIncomeOf(world, club, tuning);
    const offers = sellers.flatMap((seller) =>
      seller.players.flatMap((player) => {
        const { id } = player;
        const { wage } = seller.contracts[id];
        if (wage > wages) return [];
        const gain = chart.gainFrom(player, outlookOf({ player, profile: seller.profiles[id] }, tuning.careers));
        if (gain < 1) return [];
        const cash = seller.human ? this.cashForSecond(seller, id) : askedFor(world, seller, id, tuning.careers);
        const score = gain - (INCOME_WORTH * (wage + cash / SPREAD_OVER_ROUNDS)) / income;
        return cash <= spare && score > 0 ? { seller, id, cash, score } : [];
      }),
    );
    return offers.sort((a, b) => b.score - a.score);
  }

  /** Buys one player who is not on the market, at his club's price. */
  poach(sellers: readonly LeagueClub[] = this.computerClubs): void {
    for (const { seller, id, cash } of this.wantedFrom(sellers).slice(0, 3)) {
      if (this.trade({ to: seller.id, give: [], take: [id], cash })) return;
    }
  }
}
