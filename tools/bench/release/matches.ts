import type { Dugout } from '../../../exports/client.ts';
import { command } from '../../../server/testing/players.ts';
import { TICK_SECONDS } from '../../../shared/engine/events.ts';
import type { Pair } from '../../../shared/engine/sides.ts';
import { scatteredId, withRowCopier } from '../../harness/row-copier.ts';
import type { Seats } from '../../harness/seed-store.ts';
import { type Build, serving } from './builds.ts';

export const LIVE_PACE_MS = 4000;
/** How many of a store's live matches are really made, each between clubs of its own. The rest are copies. */
const ORIGINALS = 50;
/** Early enough for nearly all to be live still, once everyone is seated. */
const LAST_MINUTE = 55;

export async function newGuest({ client }: Build, url: string, token?: string): Promise<Dugout> {
  const dugout = new client.Dugout(url, token);
  if (!token) await dugout.signUp('Ann');
  return dugout;
}

export function newRivals(build: Build, url: string): Promise<Pair<Dugout>> {
  return Promise.all([newGuest(build, url), newGuest(build, url)]);
}

export async function openLobby([home, away]: Pair<Dugout>, paceMs: number): Promise<Seats> {
  const { id, invite = '' } = await home.createMatch({ opponent: 'human', paceMs });
  await away.join(id, invite);
  return { id, paceMs, tokens: [home.token as string, away.token as string] };
}

export async function kickOff(rivals: Pair<Dugout>, id: string): Promise<void> {
  for (const manager of rivals) await command(manager, id, { type: 'ready' });
}

/** Fills a data folder with matches under way, spread evenly over their minutes, as a clean stop would leave them. */
export async function fillWithLiveMatches(build: Build, dataDir: string, count: number): Promise<Seats[]> {
  const tokensByHome = new Map<string, Pair<string>>();
  await serving(build, dataDir, async ({ url }) => {
    while (tokensByHome.size < Math.min(ORIGINALS, count)) {
      const rivals = await newRivals(build, url);
      const { id, tokens } = await openLobby(rivals, LIVE_PACE_MS);
      await kickOff(rivals, id);
      tokensByHome.set((await rivals[0].me()).id, tokens);
    }
  });
  return withRowCopier(dataDir, ({ copy, run, select }) => {
    const copies = Math.ceil(count / tokensByHome.size) - 1;
    for (const [index, [original]] of select('select id from matches').entries()) {
      const id = scatteredId(`${index * copies} + n`);
      copy('matches', `id = '${original}'`, copies, { id });
      copy('setups', `match_id = '${original}'`, copies, { match_id: id, seed: `${id} || substr(seed, 25)` });
      copy('journal', `match_id = '${original}'`, copies, { match_id: id });
    }
    const moment = `(rowid * ${LAST_MINUTE * TICK_SECONDS} / (select max(rowid) from matches))`;
    run(`update matches set standing = json_set(standing, '$.wait', null, '$.delegated', json('[false,false]'),
      '$.anchor.moment', ${moment}, '$.anchor.tick', ${moment} / ${TICK_SECONDS} + 1)`);
    return select('select id, home_id from matches order by id').map(([id, home]) => ({
      id,
      paceMs: LIVE_PACE_MS,
      tokens: tokensByHome.get(home) as Pair<string>,
    }));
  });
}
