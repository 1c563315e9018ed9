import type { Deal } from '../../club/deals.ts';
import type { Economy } from '../../club/economy.ts';
import { buildingsOf, levelOf } from '../../club/estate.ts';
import { canPay, type Price } from '../../club/resources.ts';
import { keyAttributesOf, sessionFor } from '../../club/training.ts';
import { afterClubDeal, sessionsLeftOf } from '../club-deals.ts';
import { wageFor } from '../market/prices.ts';
import { heldBy } from '../market/room.ts';
import { cashOf, wageBillOf, wageBudgetOf } from '../money.ts';
import type { LeagueTuning } from '../tuning.ts';
import type { LeagueClub, World } from '../world.ts';
import { spareCashOf } from './buying.ts';
import { DepthChart } from './depth-chart.ts';
import { isPromising } from './selling.ts';

/** A club's own deals, one after another, each only if it has the money to spare. */
export class Developer {
  /** Cash that it will not spend. */
  private readonly kept: number;

  constructor(
    private readonly world: World,
    public club: LeagueClub,
    private readonly economy: Economy,
    private readonly tuning: LeagueTuning,
  ) {
    this.kept = cashOf(club) - spareCashOf(world, club, tuning.careers);
  }

  private affords(price: Price): boolean {
    return canPay(this.club.estate.stocks, price) && cashOf(this.club) - (price.cash ?? 0) >= this.kept;
  }

  private make(deal: Deal): void {
    this.club = afterClubDeal(this.world, this.club, deal, this.economy, this.tuning.careers);
  }

  /** Signs the promising prospects that it has room for, and turns the others away. */
  recruit(): this {
    const { world, tuning } = this;
    const { careers } = tuning;
    if (this.club.prospects.length === 0) return this;
    const chart = DepthChart.of(this.club, careers);
    const held = heldBy(world, this.club.id);
    for (const { player, price } of this.club.prospects) {
      const { club } = this;
      const footballer = { player, profile: club.profiles[player.id] };
      if (!isPromising(footballer, club, chart, tuning)) {
        this.make({ type: 'turn-away', prospect: player.id });
        continue;
      }
      const bill = wageBillOf(club) + held.wages + wageFor(footballer, careers.contracts.usual, careers);
      const hasPlace = club.players.length + held.places <= careers.computer.squad.usual + 1;
      if (hasPlace && bill <= wageBudgetOf(world, club, tuning) && this.affords(price)) {
        this.make({ type: 'recruit', prospect: player.id });
      }
    }
    return this;
  }

  /** One session each for its most important players, in the weakest of their key attributes. */
  train(players: number): this {
    const { careers } = this.tuning;
    for (const { player } of DepthChart.of(this.club, careers).byImportance().slice(0, players)) {
      if (sessionsLeftOf({ player, profile: this.club.profiles[player.id] }, careers) <= 0) continue;
      const attribute = keyAttributesOf(player)
        .toSorted((a, b) => player.attributes[a] - player.attributes[b])
        .find((each) => {
          const { ceiling, price } = sessionFor(player, each, this.club.estate, this.economy);
          return player.attributes[each] < ceiling && this.affords(price);
        });
      if (!attribute) continue;
      this.make({ type: 'train', player: player.id, attribute, to: player.attributes[attribute] + 1 });
    }
    return this;
  }

  /** The cheapest next level of any building, if that is a small part of its cash. */
  build(): this {
    const { estate } = this.club;
    const [next] = buildingsOf(this.economy)
      .flatMap((building) => {
        const level = levelOf(estate, building);
        const cost = building.levels[level]?.cost;
        return cost && this.affords(cost) ? { building: building.id, level: level + 1, cash: cost.cash ?? 0 } : [];
      })
      .sort((a, b) => a.cash - b.cash);
    if (next && next.cash <= this.tuning.careers.computer.buildingShare * cashOf(this.club)) {
      this.make({ type: 'build', building: next.building, level: next.level });
    }
    return this;
  }
}
