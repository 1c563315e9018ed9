import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { RefusalError } from '../../../shared/languages/refusal.ts';
import { lotsOf } from '../../../shared/league/market/listings.ts';
import { expectSound } from '../../../shared/league/testing/invariants.ts';
import { worthOf } from '../../../shared/league/testing/market.ts';
import { TUNING } from '../../../shared/league/testing/worlds.ts';
import { clubOf } from '../../../shared/league/world.ts';
import { readWorld } from './read-league.ts';
import { MATCH_MS, servedLeague } from './testing/served-league.ts';

/** The writes of a change, in their order. A crash at a later one must undo the earlier. */
const WRITES = [
  'update on league_worlds',
  'update on league_clubs',
  'update on league_members',
  'update of league on leagues',
];
const MOVES = ['bid', 'list', 'unlist', 'offer', 'accept', 'cancel', 'release'] as const;
const at = (list, n) => list[n % list.length];

test('under random deals and crashes, a deal is made whole or not at all, and each round pays once', async () => {
  const league = await servedLeague({ wageCap: 'loose' }, 2);
  const { db, id, managers, clubs } = league;
  const outcomes = new Set<string>();

  function make(world, name: (typeof MOVES)[number], side: number, n: number) {
    const [who, actions] = [managers[side], league.app.clubActions];
    const player = at(clubOf(world, clubs[side]).players, n).id;
    const price = worthOf(world, clubs[side], player);
    const lot = at(lotsOf(world, TUNING), n);
    if (name === 'bid') return actions.bid(id, who, { player: lot.id, fee: lot.price });
    if (name === 'release') return actions.deal(id, who, { type: name, player });
    const trade = at(world.market.trades, n)?.id;
    const terms = { to: clubs[1 - side], give: [player], take: [], cash: -price };
    return actions.marketDeal(id, who, { type: name, player, price, trade, ...terms });
  }

  async function crashingAt(write: string | null, work: () => Promise<unknown>) {
    if (write)
      await sql.raw(`create trigger crash before ${write} begin select raise(abort, 'crash'); end`).execute(db);
    await work();
    await sql`drop trigger if exists crash`.execute(db);
  }

  const crash = fc.option(fc.constantFrom(...WRITES), { freq: 2 });
  const moves = fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.nat(1), fc.nat(999), crash), {
    minLength: 40,
    maxLength: 40,
  });
  for (const [played, round] of fc.sample(moves, { numRuns: WRITES.length, seed: 1, unbiased: true }).entries()) {
    for (const [name, side, n, write] of round) {
      const before = await readWorld(db, id);
      await crashingAt(write, () =>
        make(before, name, side, n).then(
          () => outcomes.add(name),
          async (error) => {
            if (!(error instanceof RefusalError) && error.message !== 'crash') throw error;
            outcomes.add(error instanceof RefusalError ? 'refused' : 'crashed');
            expect(await readWorld(db, id)).toEqual(before);
          },
        ),
      );
      expectSound(await readWorld(db, id));
    }
    for (const each of managers) await league.ready(each);
    await crashingAt(WRITES[played], () => league.clock.run(MATCH_MS));
    await league.restartAfter(60_000);
    await league.clock.run(MATCH_MS);
    const world = await readWorld(db, id);
    expectSound(world);
    expect(world.clubs.map(({ estate }) => estate.day)).toEqual(Array(4).fill(7 * (played + 1)));
  }
  expect([...outcomes].sort()).toEqual([...MOVES, 'crashed', 'refused'].sort());
});
