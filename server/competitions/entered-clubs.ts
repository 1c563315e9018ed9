import { type Cup, type Entrant, entrantOf } from '../../shared/cup/cup.ts';
import { enter } from '../../shared/cup/entries.ts';
import { RefusalError } from '../../shared/languages/refusal.ts';
import type { Club } from '../../shared/squad/identity.ts';
import { clubToField } from '../clubs/squads.ts';
import type { Store } from '../platform/store/tables.ts';
import { storedSquadOf, writeSquads } from './write-cup.ts';

/** Null for the computer, and if the imported squad or the account has been deleted. */
export async function currentClubOf(
  db: Store,
  { managerId, squadId }: Pick<Entrant, 'managerId' | 'squadId'>,
): Promise<Club | null> {
  if (managerId === null) return null;
  return clubToField(db, managerId, squadId).catch((error) => {
    if (error instanceof RefusalError) return null;
    throw error;
  });
}

export async function enterClub(
  trx: Store,
  id: string,
  cup: Cup,
  managerId: string,
  club: Club,
  squadId?: string,
): Promise<Cup> {
  const entered = enter(cup, { managerId, club: club.identity, squadId });
  await writeSquads(trx, id, [[entrantOf(entered, managerId)?.id as string, storedSquadOf(club.players)]]);
  return entered;
}

/** Enters every club again as it is now. An imported squad that has been deleted plays as it was entered. */
export async function refreshClubs(trx: Store, id: string, lobby: Cup): Promise<Cup> {
  let cup = lobby;
  for (const { managerId, squadId } of lobby.entrants) {
    const club = await currentClubOf(trx, { managerId, squadId });
    if (managerId && club) cup = await enterClub(trx, id, cup, managerId, club, squadId);
  }
  return cup;
}
