import type { Deal } from '../../../shared/club/deals.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import { makeClubDeal, renamePlayer } from '../../../shared/league/club-deals.ts';
import { placeBid, withdrawBid } from '../../../shared/league/market/bids.ts';
import { renewContract, setLetGo } from '../../../shared/league/market/contracts.ts';
import { listPlayer, unlistPlayer } from '../../../shared/league/market/listings.ts';
import { acceptTrade, cancelTrade, offerTrade, voteOnTrade } from '../../../shared/league/market/trades.ts';
import { checkUnderWay, ownEntry } from '../../../shared/league/organising/league.ts';
import { MOST_SHORTLISTED } from '../../../shared/league/organising/limits.ts';
import { restyle } from '../../../shared/league/organising/members.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import { inSteps, type RoundKey, type Step, type World } from '../../../shared/league/world.ts';
import type { MarketDeal, NewBid } from '../../../shared/protocol/league-clubs.ts';
import type { Identity } from '../../../shared/squad/identity.ts';
import type { LeagueActions } from './league-actions.ts';
import { changeList } from './member-lists.ts';
import { playerIdsIn } from './retired-players.ts';

/** A round's end opens the bids and makes the trades, so a request from before it no longer means what it did. */
function checkRound(world: World, { season = world.season, round = world.round }: Partial<RoundKey>): void {
  if (season !== world.season || round !== world.round) throw refuse('too-late.deal');
}

function afterMarketDeal(world: World, club: string, deal: MarketDeal, tuning: LeagueTuning): World | Step {
  checkRound(world, deal);
  switch (deal.type) {
    case 'list':
      return listPlayer(world, club, deal, tuning);
    case 'unlist':
      return unlistPlayer(world, club, deal.player);
    case 'renew':
      return renewContract(world, club, deal, tuning);
    case 'let-go':
      return setLetGo(world, club, deal.player, deal.letGo);
    case 'offer':
      return offerTrade(world, club, deal, tuning);
    case 'accept':
      return acceptTrade(world, club, deal.trade, tuning);
    case 'cancel':
      return cancelTrade(world, club, deal.trade);
    case 'vote':
      return voteOnTrade(world, club, deal.trade, deal.approve);
  }
}

/** What a manager does at their club in a league, and in its market. */
export class ClubActions {
  constructor(
    private readonly actions: LeagueActions,
    private readonly tuning: LeagueTuning,
  ) {}

  restyle(id: string, managerId: string, identity: Identity): Promise<void> {
    return this.actions.act(id, managerId, (locked) => {
      checkUnderWay(locked.league);
      locked.league = restyle(locked.league, ownEntry(locked.league, managerId).id, identity);
    });
  }

  deal(id: string, managerId: string, deal: Deal): Promise<void> {
    return this.step(id, managerId, (world, club) => makeClubDeal(world, club, deal, this.tuning));
  }

  rename(id: string, managerId: string, player: string, name: string): Promise<void> {
    return this.step(id, managerId, (world, club) => renamePlayer(world, club, player, name));
  }

  marketDeal(id: string, managerId: string, deal: MarketDeal): Promise<void> {
    return this.step(id, managerId, (world, club) => afterMarketDeal(world, club, deal, this.tuning));
  }

  bid(id: string, managerId: string, bid: NewBid): Promise<void> {
    const place = (world: World, club: string): World => {
      checkRound(world, bid);
      return placeBid(world, club, bid, this.tuning);
    };
    return this.step(id, managerId, place, true);
  }

  withdrawBid(id: string, managerId: string, player: string, when: Partial<RoundKey>): Promise<void> {
    const withdraw = (world: World, club: string): World => {
      checkRound(world, when);
      return withdrawBid(world, club, player);
    };
    return this.step(id, managerId, withdraw, true);
  }

  /** Players who have retired drop off the list, so they never use up its room. */
  setShortlisted(id: string, managerId: string, player: string, isWanted: boolean): Promise<void> {
    return this.actions.act(id, managerId, async (locked) => {
      ownEntry(locked.league, managerId);
      const playing = playerIdsIn(await locked.readWorld());
      if (isWanted && !playing.has(player)) throw refuse('not-found.footballer');
      await changeList(locked.trx, { league_id: id, manager_id: managerId }, 'shortlist', (earlier) => {
        const others = earlier.filter((each) => each !== player && playing.has(each));
        if (!isWanted) return others;
        if (others.length >= MOST_SHORTLISTED) throw refuse('at-limit.shortlist', { most: MOST_SHORTLISTED });
        return [...others, player];
      });
    });
  }

  /** One that came after `revision` has not been read, and stays. */
  dismissNotices(id: string, managerId: string, revision: number): Promise<void> {
    return this.actions.act(id, managerId, ({ trx }) =>
      changeList(trx, { league_id: id, manager_id: managerId }, 'notices', (notices) =>
        notices.filter((notice) => notice.revision > revision),
      ),
    );
  }

  private step(
    id: string,
    managerId: string,
    rule: (world: World, club: string) => World | Step,
    isSecret: boolean = false,
  ): Promise<void> {
    return this.actions.act(id, managerId, async (locked) => {
      const club = ownEntry(locked.league, managerId).id;
      locked.isSecret = isSecret;
      locked.actingClub = club;
      locked.takeStep(inSteps(await locked.readWorld(), (world) => rule(world, club)));
    });
  }
}
