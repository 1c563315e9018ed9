import { MINUTE_MS } from '../../../shared/durations.ts';
import { type RowCopier, scatteredId, withRowCopier } from '../../harness/row-copier.ts';
import type { Originals } from './originals.ts';
import type { Size } from './sizes.ts';

type Copied = Pick<Originals, 'managerId' | 'matchId' | 'cupId'>;

function copyOriginals({ copy, run }: RowCopier, size: Size, { managerId, matchId, cupId }: Copied): void {
  const id = scatteredId('n');
  const someone = (step: number): string => scatteredId(`1 + (n * ${step} + n / ${size.managers}) % ${size.managers}`);
  const earlier = `created_at - n * ${MINUTE_MS}`;
  const [veteran, match, cup] = [managerId, matchId, cupId].map((each) => `'${each}'`);
  const turn = Math.floor(size.matches / size.history.matches);

  copy('user', `id = ${veteran}`, size.managers, { id, email: id, name: "'Manager ' || n" });
  copy('tokens', `manager_id = ${veteran}`, size.managers, { hash: id, manager_id: id });
  // Release 0.1 has these instead of tokens, and its players are in their club's row.
  copy('session', `"userId" = ${veteran}`, size.managers, { id, userId: id, token: id });
  copy('clubs', `manager_id = ${veteran}`, size.managers, { id, manager_id: id });
  const squad = `club_id = (select id from clubs where manager_id = ${veteran})`;
  copy('players', squad, size.managers, { id: `${id} || '-p' || number`, club_id: id });
  copy('matches', `id = ${match}`, size.matches, {
    id,
    created_at: earlier,
    home_id: `iif(n % ${2 * turn} = 0, ${veteran}, ${someone(1)})`,
    // Some of the veteran's are against the computer.
    away_id: `iif(n % ${2 * turn} = ${turn}, ${veteran}, iif(n % ${5 * turn} = 0, null, ${someone(7)}))`,
  });
  for (const table of ['setups', 'results', 'journal']) {
    copy(table, `match_id = ${match}`, size.wholeMatches, { match_id: id });
  }
  copy('cups', `id = ${cup}`, size.cups, { id, created_at: earlier });
  copy('cup_fixtures', `cup_id = ${cup}`, size.cups, { cup_id: id });
  const member = `iif(n <= ${size.history.cups}, ${veteran}, ${someone(1)})`;
  copy('cup_members', `cup_id = ${cup}`, size.cups, { cup_id: id, manager_id: member });
  run(`insert into trophies (cup_id, manager_id, name, format, entrants, won_at)
    select id, manager_id, 'The Long Haul', 'knockout', 8, created_at
    from cups join cup_members on cup_id = id where status = 'finished'`);
}

/** Brings a stopped server's store up to size, with copies of the originals under other ids, people and dates. */
export function fillStore(dataDir: string, size: Size, originals: Copied): void {
  withRowCopier(dataDir, (copier) => copyOriginals(copier, size, originals));
}
