import { Cups } from '../../../client/connection/cups.ts';
import { ClubOffice, Dugout } from '../../../client/connection/index.ts';
import { Squads } from '../../../client/connection/squads.ts';
import { guest } from '../../testing/players.ts';
import { FIRST_CLUB, squadFileOf } from '../everyday/squad-file.ts';

const PASSWORD = 'a long enough password';

function times<T>(count: number, job: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => job(index)));
}

/** All at once: 256 new guests, 16 sign-ins by password, four cups of 64 kicking off, and four files of 20,000 rows. */
export function prepareWaves(url: string): () => Promise<unknown> {
  const file = new Blob([squadFileOf(20_000)]);
  const signIn = async (index: number): Promise<void> => {
    await new ClubOffice(await guest(url)).claim(`manager${index}`, PASSWORD);
    await new ClubOffice(new Dugout(url)).signIn(`manager${index}`, PASSWORD);
  };
  const startCup = async (): Promise<void> => {
    const cups = new Cups(await guest(url));
    await cups.start(
      (await cups.create({ name: 'Wave', format: 'knockout', size: 64, paceMs: 4000, readyMs: 1000 })).id,
    );
  };
  const importSquad = async (): Promise<unknown> => new Squads(await guest(url)).preview(file, { team: FIRST_CLUB });
  return () =>
    Promise.all([times(256, () => guest(url)), times(16, signIn), times(4, startCup), times(4, importSquad)]);
}
