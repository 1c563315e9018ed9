import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ageLeagues } from './age-leagues.ts';
import { Figures } from './figures.ts';
import { fillStore } from './fill-store.ts';
import { type Originals, playOriginals } from './originals.ts';
import type { Size } from './sizes.ts';
import { withServer } from './timed-server.ts';

/** Fills a data folder, unless an earlier run has. */
export async function prepareStore(cli: string, dataDir: string, size: Size): Promise<Originals> {
  const listing = join(dataDir, 'originals.json');
  if (existsSync(listing)) return JSON.parse(readFileSync(listing, 'utf8'));
  // An interrupted run leaves a folder with no listing.
  rmSync(dataDir, { recursive: true, force: true });
  const installation = { cli, environment: { DUGOUT_DATA_DIR: dataDir } };
  const originals = await withServer(installation, new Figures(), ({ url }) => playOriginals(url, size));
  const seasons = new Map(originals.otherLeagueIds.map((id) => [id, 0])).set(originals.leagueId, size.league.seasons);
  await ageLeagues(dataDir, seasons);
  fillStore(dataDir, size, originals);
  writeFileSync(listing, JSON.stringify(originals));
  return originals;
}
