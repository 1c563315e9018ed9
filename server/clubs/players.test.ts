import { expect, test } from 'vitest';
import { NO_CAREER } from '../../shared/club/careers.ts';
import { ECONOMY } from '../../shared/club/testing/clubs.ts';
import { openSqlite } from '../platform/store/embedded.ts';
import { writeCareers } from './careers.ts';
import { generateClub, insertClub } from './clubs.ts';
import { readPlayers, replacePlayers } from './players.ts';

test('two clubs never share an id, and a player who moves keeps his id and career and leaves his old club', async () => {
  const db = await openSqlite(':memory:');
  const found = () => insertClub(db, null, generateClub('same'), ECONOMY, 0);
  const [seller, buyer] = [await found(), await found()];
  const [{ players: sellers }, { players: buyers }] = [await readPlayers(db, seller), await readPlayers(db, buyer)];
  expect(new Set([...sellers, ...buyers].map(({ id }) => id)).size).toBe(46);

  const [star, ...others] = sellers;
  const careers = { [star.id]: { ...NO_CAREER, goals: 9 } };
  await writeCareers(db, careers);
  await replacePlayers(db, buyer, [...buyers, star]);
  expect(await readPlayers(db, buyer)).toEqual({ players: [...buyers, star], careers });
  expect(await readPlayers(db, seller)).toEqual({ players: others, careers: {} });
});
