import type { z } from 'zod';
import { type Refusal, RefusalError, refusal, refuse } from '../languages/refusal.ts';
import type { dealSchema } from '../protocol/club.ts';
import { isKeeper, type Player } from '../squad/player.ts';
import { type Prospect, withoutProspect, withShortlistsFilled } from './academy.ts';
import type { Economy } from './economy.ts';
import { buildingsOf, type Estate, levelOf } from './estate.ts';
import type { Holdings } from './holdings.ts';
import { canPay, type Price, shortfall, stocksOf } from './resources.ts';
import { afterSession, keyAttributesOf, sessionFor } from './training.ts';

/** Each names the exact step wanted, so one made twice, or from a page that is out of date, is declined. */
export type Deal = z.infer<typeof dealSchema>;

type DealOf<Type> = Deal & { type: Type };

function pay(estate: Estate, price: Price): Estate {
  if (!canPay(estate.stocks, price)) {
    throw new RefusalError({ reason: 'cannot-afford', values: shortfall(estate.stocks, price) });
  }
  return { ...estate, stocks: stocksOf((type) => estate.stocks[type] - (price[type] ?? 0)) };
}

function findPlayer({ players }: Holdings, id: string): Player {
  const player = players.find((each) => each.id === id);
  if (!player) throw refuse('unknown.player');
  return player;
}

function findProspect({ prospects }: Holdings, id: string): Prospect {
  const prospect = prospects.find(({ player }) => player.id === id);
  if (!prospect) throw refuse('unknown.prospect');
  return prospect;
}

function build<Club extends Holdings>(club: Club, deal: DealOf<'build'>, economy: Economy): Club {
  const building = buildingsOf(economy).find(({ id }) => id === deal.building);
  if (!building) throw refuse('unknown.building');
  const level = levelOf(club.estate, building);
  if (level === building.levels.length) throw refuse('at-limit.building');
  if (deal.level !== level + 1) throw refuse('out-of-date.building', { level: level + 1 });
  const estate = pay(club.estate, building.levels[level].cost);
  return { ...club, estate: { ...estate, levels: { ...estate.levels, [building.id]: deal.level } } };
}

function train<Club extends Holdings>(club: Club, deal: DealOf<'train'>, economy: Economy): Club {
  const player = findPlayer(club, deal.player);
  if (!keyAttributesOf(player).includes(deal.attribute)) throw refuse('unknown.attribute', { name: player.name });
  const session = sessionFor(player, deal.attribute, club.estate, economy);
  const now = player.attributes[deal.attribute];
  if (now >= session.ceiling) {
    throw refuse('at-limit.training', { ceiling: session.ceiling });
  }
  if (deal.to !== now + 1) throw refuse('out-of-date.attribute', { name: player.name, value: now });
  const players = club.players.map((each) => (each === player ? afterSession(player, deal.attribute) : each));
  return { ...club, estate: pay(club.estate, session.price), players };
}

/** He takes the lowest free shirt number, and only a goalkeeper takes 1. */
export function withSigning(players: readonly Player[], signing: Player): Player[] {
  let number = isKeeper(signing) ? 1 : 2;
  while (players.some((player) => player.number === number)) number++;
  return [...players, { ...signing, number }];
}

function recruit<Club extends Holdings>(club: Club, prospect: Prospect, { squad }: Economy): Club {
  if (club.players.length >= squad.most) {
    throw refuse('at-limit.squad-full', { most: squad.most });
  }
  const players = withSigning(club.players, prospect.player);
  return withoutProspect({ ...club, estate: pay(club.estate, prospect.price), players }, prospect);
}

/** Why he must stay, or null if he may go. */
export function releaseRefusal(players: readonly Player[], player: Player, { squad }: Economy): Refusal | null {
  if (players.length <= squad.fewest) return refusal('at-limit.squad-small', { fewest: squad.fewest });
  const keeperLeft = players.some((other) => other.id !== player.id && isKeeper(other));
  return keeperLeft ? null : refusal('at-limit.only-keeper', { name: player.name });
}

function release<Club extends Holdings>(club: Club, player: Player, economy: Economy): Club {
  const refused = releaseRefusal(club.players, player, economy);
  if (refused) throw new RefusalError(refused);
  return { ...club, players: club.players.filter((other) => other !== player) };
}

function applyDeal<Club extends Holdings>(club: Club, deal: Deal, economy: Economy): Club {
  switch (deal.type) {
    case 'build':
      return build(club, deal, economy);
    case 'train':
      return train(club, deal, economy);
    case 'recruit':
      return recruit(club, findProspect(club, deal.prospect), economy);
    case 'turn-away':
      return withoutProspect(club, findProspect(club, deal.prospect));
    case 'release':
      return release(club, findPlayer(club, deal.player), economy);
  }
}

/** Changes nothing that it is given. Throws `RefusalError`. */
export function makeDeal<Club extends Holdings>(club: Club, deal: Deal, economy: Economy): Club {
  return withShortlistsFilled(applyDeal(club, deal, economy), economy);
}
