import { releaseRefusal } from '../../club/deals.ts';
import { roundsInSeason } from '../calendar.ts';
import { withCash } from '../money.ts';
import { type News, signedOf } from '../news.ts';
import { tablesOfWorld } from '../standings.ts';
import type { LeagueTuning } from '../tuning.ts';
import { clubOf, type Step, type World, withClub } from '../world.ts';
import { bidRefusal, isBetweenPeople } from './bids.ts';
import { fairPriceOf, withFavour } from './fairness.ts';
import { type Lot, lotOf } from './listings.ts';
import type { Auction, Bid } from './market.ts';
import { newContract, tidied, transfer, withMarket, withPlayer } from './moves.ts';
import { NOTHING_HELD } from './room.ts';

export function withPayment(world: World, from: string, to: string | null, cash: number): World {
  const paid = withClub(world, withCash(clubOf(world, from), -cash));
  return to === null ? paid : withClub(paid, withCash(clubOf(paid, to), cash));
}

/** A free agent's fee leaves the league. A contract that is signed after a season's last round starts with the next. */
function sell(world: World, lot: Lot, { club, fee, wage, seasons }: Bid, { careers }: LeagueTuning): World {
  const firstSeason = world.season + Number(world.round + 1 === roundsInSeason(world.rules));
  const contract = newContract(world, wage, firstSeason + seasons - 1);
  const paid = withPayment(world, club, lot.club, fee);
  if (lot.club === null) {
    const freeAgents = world.market.freeAgents.filter(({ player }) => player.id !== lot.id);
    return withMarket(withClub(paid, withPlayer(clubOf(paid, club), lot, contract)), { freeAgents });
  }
  const moved = transfer(paid, lot.id, lot.club, club, contract);
  if (!isBetweenPeople(world, clubOf(world, club), lot)) return moved;
  return withFavour(moved, club, lot.club, fairPriceOf(world, clubOf(world, lot.club), lot.id, careers) - fee);
}

/** The highest first, and of equal bids for one player that of the club lower in the table. */
function inOrder(world: World): Bid[] {
  const { bids } = world.market;
  const tied = bids.some((a) => bids.some((b) => a !== b && a.player === b.player && a.fee === b.fee));
  const order = tied ? tablesOfWorld(world).flatMap((table) => table.map(({ entrant }) => entrant)) : [];
  return bids.toSorted((a, b) => b.fee - a.fee || order.indexOf(b.club) - order.indexOf(a.club));
}

/** The first bid for each player that can be honoured wins. Then all are public. */
export function openBids(before: World, tuning: LeagueTuning): Step {
  const bids = inOrder(before);
  const opened: Auction[] = [];
  const news: News[] = [];
  let world = before;
  for (const player of new Set(bids.map((bid) => bid.player))) {
    const lot = lotOf(world, player, tuning) as Lot;
    const {
      club: from,
      player: { name },
    } = lot;
    const rivals = bids.filter((bid) => bid.player === player);
    const mustStay = from !== null && releaseRefusal(clubOf(world, from).players, lot.player, tuning.economy);
    const winner = mustStay ? undefined : rivals.find((bid) => !bidRefusal(world, bid, lot, tuning, NOTHING_HELD));
    opened.push({ player, name, from, to: winner?.club ?? null, bids: rivals.map(({ club, fee }) => ({ club, fee })) });
    if (!winner) continue;
    world = sell(world, lot, winner, tuning);
    const values = { ...signedOf(lot), to: winner.club, fee: winner.fee, bids: rivals.length };
    news.push(from === null ? { code: 'signed', values } : { code: 'sold', values: { ...values, from } });
  }
  return { world: tidied(withMarket(world, { bids: [], opened })), news };
}
