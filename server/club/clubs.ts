import { generateIdentity } from '../../shared/squad/clubs.ts';
import { generateSquad } from '../../shared/squad/generate.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import type { Player } from '../../shared/squad/player.ts';
import { randomCode } from '../codes.ts';
import type { Store } from '../store/tables.ts';

export const STARTING_RATING = 12;

export interface Club {
  identity: Identity;
  players: Player[];
}

export function generateClub(seed: string): Club {
  return { identity: generateIdentity(seed), players: generateSquad(seed, STARTING_RATING) };
}

export async function foundClub(db: Store, managerId: string, now: number): Promise<void> {
  const { identity, players } = generateClub(randomCode());
  await db
    .insertInto('clubs')
    .values({
      manager_id: managerId,
      created_at: now,
      identity: JSON.stringify(identity),
      players: JSON.stringify(players),
    })
    .execute();
}

export async function clubOf(db: Store, managerId: string): Promise<Club> {
  const row = await db
    .selectFrom('clubs')
    .select(['identity', 'players'])
    .where('manager_id', '=', managerId)
    .executeTakeFirstOrThrow();
  return { identity: JSON.parse(row.identity), players: JSON.parse(row.players) };
}
