import { readEconomy } from '../../tuning/read-economy.ts';
import { Chats } from '../chat/chats.ts';
import { CalendarStore } from '../clubs/calendar.ts';
import { Clubs } from '../clubs/economy.ts';
import { Accounts, MANAGER_RENAMED } from '../identity/managers.ts';
import { Online } from '../identity/online.ts';
import type { OwnershipLayer } from './ownership.ts';

export interface ManagerLayer extends OwnershipLayer {
  accounts: Accounts;
  online: Online;
  clubs: Clubs;
  chats: Chats;
}

export async function addManagers(below: OwnershipLayer): Promise<ManagerLayer> {
  const { settings, db, clock, scheduler, pubsub, sharing, log } = below;
  const clubs = new Clubs(db, clock, await CalendarStore.open(db, settings.dayMs, readEconomy(), clock.date()));
  const accounts = new Accounts(db, clock, (trx, managerId, now) => clubs.create(trx, managerId, now));
  const chats = new Chats(db, scheduler, log);
  pubsub.subscribe(MANAGER_RENAMED, (manager) => void chats.checkAuthors([manager.id]));
  return { ...below, accounts, online: new Online(sharing), clubs, chats };
}
