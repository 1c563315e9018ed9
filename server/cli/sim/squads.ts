import type { Pair } from '../../../shared/engine/sides.ts';
import type { Player } from '../../../shared/squad/player.ts';
import type { Choice } from '../../../shared/squad-file/choice.ts';
import { CliError } from '../../platform/cli-error.ts';
import type { SimOptions } from './options.ts';

/** A rating, for generated squads, or what a file held. */
export type Squad = number | { name: string; players: Player[] };

const DEFAULT_RATING = '12';

async function readSquad(flag: string, given: string, choice: Choice): Promise<Squad> {
  const rating = Number(given);
  if (rating < 1 || rating > 20)
    throw new CliError(`${flag} takes a rating from 1 to 20 or a squad file, not "${given}".`);
  if (!Number.isNaN(rating)) return rating;
  const { readSquadFile } = await import('../../clubs/squad-files/read-file.ts');
  const { name, players, warnings } = await readSquadFile(given, choice, `${flag}-team`);
  for (const warning of warnings) console.error(`${flag}: ${warning}`);
  return { name, players };
}

/** A file is read, and warned about, once for all threads. */
export async function readSquads(options: SimOptions): Promise<Pair<Squad>> {
  const { home = DEFAULT_RATING, away = DEFAULT_RATING, homeTeam, awayTeam, encoding } = options;
  const homeSquad = await readSquad('--home', home, { team: homeTeam, encoding });
  const isSame = home === away && homeTeam === awayTeam;
  return [homeSquad, isSame ? homeSquad : await readSquad('--away', away, { team: awayTeam, encoding })];
}
