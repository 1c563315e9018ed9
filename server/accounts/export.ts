import type { Cup } from '../../shared/cup/cup.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { trophiesOf } from '../club/trophies.ts';
import { plansOf } from '../managers/plans.ts';
import { selectMatches } from '../match/archive.ts';
import { storedCard } from '../match/cards.ts';
import type { Services } from '../services.ts';
import { exportSquads } from '../squads/squads.ts';
import { usernameOf } from './logins.ts';

/** All that is kept about a manager, but for the password's hash and the tokens. Each match's link leads to its play. */
export async function exportAccount({ db, clubs, clock }: Services, manager: Manager, origin: string): Promise<object> {
  const { identity, players, careers, estate } = await clubs.detailsOf(manager.id);
  const matches = await selectMatches(db)
    .where((match) => match.or([match('home_id', '=', manager.id), match('away_id', '=', manager.id)]))
    .orderBy('created_at')
    .execute();
  const cups = await db
    .selectFrom('cup_members')
    .innerJoin('cups', 'cups.id', 'cup_id')
    .select(['id', 'status', 'cup'])
    .where('manager_id', '=', manager.id)
    .orderBy('created_at')
    .execute();
  return {
    format: 'dugout-account',
    version: 1,
    exportedAt: clock.now(),
    manager: { ...manager, username: await usernameOf(db, manager.id) },
    club: { ...identity, players, careers, estate, trophies: await trophiesOf(db, manager.id) },
    plans: await plansOf(db, manager.id),
    squads: await exportSquads(db, manager.id),
    cups: cups.map(({ id, status, cup }) => ({ id, name: (JSON.parse(cup) as Cup).settings.name, status })),
    matches: matches.map((row) => storedCard(row, origin)),
  };
}
