import { makeClubDeal } from '../../shared/league/club-deals.ts';
import { DepthChart } from '../../shared/league/computer/depth-chart.ts';
import { feeRangeOf, placeBid } from '../../shared/league/market/bids.ts';
import { releasePlayer } from '../../shared/league/market/contracts.ts';
import { type Lot, lotOf } from '../../shared/league/market/listings.ts';
import { wageCapOf } from '../../shared/league/market/prices.ts';
import { clubOf, type LeagueClub } from '../../shared/league/world.ts';
import type { Player } from '../../shared/squad/player.ts';
import { OWN, SECOND, type Turn } from './club-turn.ts';

const YOUNG = 21;
const TANKED_SEASONS = 2;

/** Where a manager departs from the honest one. */
interface Departures {
  forSale?: Player[];
  sellers?: LeagueClub[];
  /** Of every contract. */
  seasons?: number;
}

function manage(turn: Turn, { forSale, sellers, seasons }: Departures = {}): void {
  turn.develop();
  turn.sell(forSale);
  turn.offload();
  turn.renew(seasons);
  turn.buy(seasons);
  turn.poach(sellers);
  turn.spendWhatIsLeft();
}

/** Each greedy manager is an honest one with a trick. */
export const CLUB_MANAGERS = {
  honest: (turn: Turn): void => manage(turn),
  absent(): void {},
  flipping(turn: Turn): void {
    manage(turn, { forSale: [...turn.club.players.filter(({ id }) => id.startsWith('free')), ...turn.surplus] });
    turn.speculate(({ lot }) => lot.club === null);
  },
  'hoarding youths'(turn: Turn): void {
    for (const { player } of turn.club.prospects) {
      turn.attempt((world) => makeClubDeal(world, OWN, { type: 'recruit', prospect: player.id }, turn.tuning).world);
    }
    turn.speculate(({ lot }) => lot.player.age <= YOUNG);
    manage(turn, { forSale: turn.surplus.filter(({ age }) => age > YOUNG) });
  },
  'running contracts down': (turn: Turn): void => manage(turn, { seasons: 1 }),
  tanking(turn: Turn): void {
    if (turn.world.season > TANKED_SEASONS) manage(turn);
    else {
      turn.develop();
      turn.sell(
        DepthChart.of(turn.club, turn.tuning.careers)
          .byImportance()
          .map(({ player }) => player),
      );
    }
  },
  'living on debt'(turn: Turn): void {
    turn.budget = wageCapOf(turn.world.rules, turn.tuning.careers);
    manage(turn);
  },
  'trading with a second account'(turn: Turn): void {
    for (const { id } of turn.surplus.slice(0, 2)) {
      turn.trade({ to: SECOND, give: [id], take: [], cash: turn.cashForSecond(turn.club, id) });
    }
    manage(turn, { sellers: [...turn.computerClubs, clubOf(turn.world, SECOND)] });
  },
  'signing whom a second account releases'(turn: Turn): void {
    for (const { id } of turn.wantedFrom([clubOf(turn.world, SECOND)]).slice(0, 1)) {
      turn.attempt((before) => {
        const { world } = releasePlayer(before, SECOND, id, turn.tuning);
        const { least } = feeRangeOf(world, turn.club, lotOf(world, id, turn.tuning) as Lot, turn.tuning.careers);
        return placeBid(world, OWN, { player: id, fee: least }, turn.tuning);
      });
    }
    manage(turn);
  },
};

export type ClubManager = keyof typeof CLUB_MANAGERS;
