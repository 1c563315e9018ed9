import type { Manager } from '../../shared/protocol/managers.ts';
import { linesBy } from '../chat/lines.ts';
import type { Clubs } from '../clubs/economy.ts';
import { plansOf } from '../clubs/plans.ts';
import { squadOf, squadsOf } from '../clubs/squads.ts';
import { trophiesOf } from '../clubs/trophies.ts';
import { exportMembership, leagueIdsOf } from '../competitions/leagues/export.ts';
import { readCup } from '../competitions/read-cup.ts';
import { usernameOf } from '../identity/logins.ts';
import { storedCard } from '../matches/cards.ts';
import { historyOf } from '../matches/storage/listings.ts';
import { exportSubscriptions } from '../notifications/subscriptions.ts';
import type { Clock } from '../platform/clock.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Yield } from '../platform/yield.ts';

export interface AccountExportDeps {
  db: Store;
  clubs: Clubs;
  clock: Clock;
  yieldTurn: Yield;
}

const PIECE_LENGTH = 64 * 1024;

/** A JSON array, in pieces. */
async function* listOf<T>(
  items: Iterable<T> | AsyncIterable<T>,
  entryOf: (item: T) => unknown,
): AsyncGenerator<string> {
  let piece = '[';
  let separator = '';
  for await (const item of items) {
    piece += separator + JSON.stringify(await entryOf(item));
    separator = ',';
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}]`;
}

function cupIdsOf(db: Store, managerId: string): Promise<{ id: string }[]> {
  return db
    .selectFrom('cup_members')
    .innerJoin('cups', 'cups.id', 'cup_id')
    .select('id')
    .where('manager_id', '=', managerId)
    .orderBy('created_at')
    .execute();
}

/**
 * All that is kept about a manager, but for the password's hash and the tokens. Each match's link leads to its play.
 * It is JSON in pieces, since a long career runs to megabytes.
 */
export async function* exportAccount(
  { db, clubs, clock, yieldTurn }: AccountExportDeps,
  manager: Manager,
  origin: string,
): AsyncGenerator<string> {
  const { identity, players, careers, estate } = await clubs.detailsOf(manager.id);
  const opening = JSON.stringify({
    format: 'dugout-account',
    version: 1,
    exportedAt: clock.date(),
    manager: { ...manager, username: await usernameOf(db, manager.id) },
    club: { ...identity, players, careers, estate, trophies: await trophiesOf(db, manager.id) },
    plans: await plansOf(db, manager.id),
    pushSubscriptions: await exportSubscriptions(db, manager.id),
  });
  yield `${opening.slice(0, -1)},"squads":`;
  yield* listOf((await squadsOf(db, manager.id)).reverse(), async ({ id, name }) => {
    await yieldTurn();
    return { name, players: (await squadOf(db, manager.id, id)).players };
  });
  yield ',"cups":';
  yield* listOf(await cupIdsOf(db, manager.id), async ({ id }) => {
    await yieldTurn();
    const { status, cup } = await readCup(db, id);
    return { id, name: cup.settings.name, status };
  });
  yield ',"leagues":';
  yield* listOf(await leagueIdsOf(db, manager.id), async ({ id }) => {
    await yieldTurn();
    return exportMembership(db, id, manager.id);
  });
  yield ',"chat":';
  yield* listOf(await linesBy(db, manager.id), (line) => line);
  yield ',"matches":';
  yield* listOf(historyOf(db, manager.id, yieldTurn), (row) => storedCard(row, origin));
  yield '}';
}
