import type { Cup } from '../../shared/cup/cup.ts';
import { dealSquads } from '../../shared/cup/draft.ts';
import type { Draw } from '../../shared/cup/draw.ts';
import { buildPool } from '../../shared/cup/pool.ts';
import { fixturesFor } from '../../shared/cup/progress.ts';
import { makePick, openRound, start } from '../../shared/cup/timetable.ts';
import type { Store } from '../platform/store/tables.ts';
import { refreshClubs } from './entered-clubs.ts';
import { readPool } from './read-cup.ts';
import type { StartingSquads } from './starting-squads.ts';
import { storedSquadOf, writeFixtures, writePool, writeSquads } from './write-cup.ts';

/** From here on the cup has its own copy of every squad, whatever becomes of the clubs. */
export async function startCup(trx: Store, id: string, lobby: Cup, now: number, squads: StartingSquads): Promise<Cup> {
  const cup = start(await refreshClubs(trx, id, lobby), now);
  const ids = cup.entrants.map((entrant) => entrant.id);
  await trx.deleteFrom('cup_squads').where('cup_id', '=', id).where('entrant_id', 'not in', ids).execute();
  await writeFixtures(trx, id, fixturesFor(cup.settings, cup.draw as Draw, [], 0));
  if (cup.draft) await writePool(trx, id, buildPool(cup.seed, ids.length, await readPool(trx, id)));
  else await writeSquads(trx, id, await squads.of(trx, cup));
  return cup;
}

/** The auto-pick, unless a player is named. After the last pick the rest are dealt. */
export async function pickInDraft(trx: Store, id: string, before: Cup, now: number, playerId?: string): Promise<Cup> {
  const pool = await readPool(trx, id);
  const cup = makePick(before, pool, now, playerId);
  if (cup.draft && cup.status === 'live') {
    const dealt = [...dealSquads(cup.draft, pool)];
    await writeSquads(
      trx,
      id,
      dealt.map(([entrant, players]) => [entrant, storedSquadOf(players)]),
    );
  }
  return cup;
}

/** Starts the cup, makes the pick that is overdue, or opens the next round. */
export async function takeNextStep(
  trx: Store,
  id: string,
  cup: Cup,
  now: number,
  squads: StartingSquads,
): Promise<Cup> {
  if (cup.status === 'lobby') return startCup(trx, id, cup, now, squads);
  return cup.status === 'draft' ? pickInDraft(trx, id, cup, now) : openRound(cup);
}
