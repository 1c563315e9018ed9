import { fairGainOf } from '../../../shared/league/market/fairness.ts';
import type { CareerTuning } from '../../../shared/league/tuning.ts';
import type { World } from '../../../shared/league/world.ts';
import type { MarketView } from '../../../shared/protocol/league-clubs.ts';

/** All of it follows from public deals. A trade that is agreed counts already, so that no page offers one too many. */
export function allowancesOf(world: World, viewer: string | null, tuning: CareerTuning): MarketView['allowances'] {
  const { deals, trades } = world.market;
  const agreed = trades.filter(({ status, approvals }) => status === 'agreed' && approvals.length === 0);
  const own = [...deals, ...agreed.map(({ from, to }) => [from, to])].filter((pair) => viewer && pair.includes(viewer));
  return world.clubs
    .filter(({ human }) => human)
    .map(({ id }) => ({
      club: id,
      gain: fairGainOf(world, id, Number.POSITIVE_INFINITY, tuning),
      deals: id === viewer ? 0 : Math.max(0, tuning.market.dealsAPair - own.filter((pair) => pair.includes(id)).length),
    }));
}
