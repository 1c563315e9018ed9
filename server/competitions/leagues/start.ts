import { dealSquads, onTheClock } from '../../../shared/cup/draft.ts';
import { buildPool } from '../../../shared/cup/pool.ts';
import { fixturesIn, roundsInSeason } from '../../../shared/league/calendar.ts';
import { fillEntries } from '../../../shared/league/entries.ts';
import { makeWorldInPieces } from '../../../shared/league/make-world.ts';
import { openDraft, pickFor } from '../../../shared/league/organising/draft.ts';
import { clubCountOf, withNews } from '../../../shared/league/organising/league.ts';
import { newEntry } from '../../../shared/league/organising/members.ts';
import { withFirstCalendar } from '../../../shared/league/schedule/calendar.ts';
import { pairingsOf } from '../../../shared/league/schedule/next-round.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import { clubOf } from '../../../shared/league/world.ts';
import type { Player } from '../../../shared/squad/player.ts';
import type { Store } from '../../platform/store/tables.ts';
import { currentClubOf } from '../entered-clubs.ts';
import type { LockedLeague } from './change-league.ts';
import { readPool } from './read-league.ts';
import { runPieces } from './run-pieces.ts';

/** An empty pool is not stored. */
export async function writePool(trx: Store, id: string, pool: readonly Player[]): Promise<void> {
  await trx.deleteFrom('league_pools').where('league_id', '=', id).execute();
  if (pool.length === 0) return;
  await trx
    .insertInto('league_pools')
    .values({ league_id: id, players: JSON.stringify(pool) })
    .execute();
}

/** `squads` are by club. The others' are generated. */
async function openFirstSeason(
  locked: LockedLeague,
  tuning: LeagueTuning,
  squads: ReadonlyMap<string, Player[]>,
): Promise<void> {
  const { league } = locked;
  const { size, divisions, legs, cup, wageCap } = league.settings;
  const rules = { size, divisions, legs, cup, wageCap };
  const entries = league.clubs.map(({ id, identity, managerId }) => {
    return { id, identity, human: managerId !== null, players: squads.get(id) };
  });
  const level = league.settings.squads === 'brought';
  // From the lowest division, so that there is somewhere to climb.
  const brief = { seed: league.seed, rules, entries, level, peopleStartIn: 'bottom' } as const;
  const world = await runPieces(locked.trx, makeWorldInPieces(brief, tuning));
  const clubs = league.clubs.map((entry) => ({ ...entry, identity: clubOf(world, entry.id).identity }));
  const pairings = pairingsOf(fixturesIn(world, 0));
  locked.setWorld(world);
  locked.league = withFirstCalendar(
    { ...league, status: 'running', clubs, pairings },
    roundsInSeason(rules),
    locked.now,
  );
}

async function finishDraftIfOver(locked: LockedLeague, tuning: LeagueTuning, pool: Player[]): Promise<void> {
  const { draft } = locked.league;
  if (!draft || onTheClock(draft)) return;
  await openFirstSeason(locked, tuning, dealSquads(draft, pool));
  await writePool(locked.trx, locked.id, []);
}

/** Each club is taken as it is now, and from here on the league has its own copy. The computer fills the places left. */
export async function startLeague(locked: LockedLeague, tuning: LeagueTuning, by: string): Promise<void> {
  const { trx, id, now, league: lobby } = locked;
  const brought = new Map<string, Player[]>();
  const entered = [];
  for (const entry of lobby.clubs) {
    // An imported squad may have been deleted since it was entered.
    const club = (await currentClubOf(trx, entry)) ?? (await currentClubOf(trx, { managerId: entry.managerId }));
    if (club && lobby.settings.squads === 'brought') brought.set(entry.id, club.players);
    entered.push({ id: entry.id, identity: club?.identity ?? entry.identity, human: true });
  }
  const clubs = fillEntries(lobby.seed, entered, clubCountOf(lobby.settings)).map(({ id, identity }, index) =>
    newEntry(id, identity, lobby.clubs[index]?.managerId ?? null),
  );
  locked.league = withNews({ ...lobby, clubs }, { by, at: now }, { type: 'started' });
  if (!lobby.settings.draft) return openFirstSeason(locked, tuning, brought);
  const pool = buildPool(lobby.seed, clubs.length, await readPool(trx, id));
  await writePool(trx, id, pool);
  locked.league = openDraft(locked.league, lobby.settings.draft.stars, pool, now);
  await finishDraftIfOver(locked, tuning, pool);
}

/** The auto-pick, unless a player is named. After the last pick the rest are dealt, and the season begins. */
export async function pickInDraft(locked: LockedLeague, tuning: LeagueTuning, playerId?: string): Promise<void> {
  const pool = await readPool(locked.trx, locked.id);
  locked.league = pickFor(locked.league, pool, locked.now, playerId);
  await finishDraftIfOver(locked, tuning, pool);
}
