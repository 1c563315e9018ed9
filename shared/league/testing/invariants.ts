import { expect } from 'vitest';
import { lineOf } from '../../squad/player.ts';
import { wageCapOf } from '../market/prices.ts';
import { heldBy } from '../market/room.ts';
import { cashOf, wageBillOf } from '../money.ts';
import type { World } from '../world.ts';
import { TUNING } from './worlds.ts';

/** What must hold of any world, whatever has been done to it. */
export function expectSound(world: World) {
  const everybody = [
    ...world.clubs.flatMap(({ players, prospects }) => [...players, ...prospects.map(({ player }) => player)]),
    ...world.market.freeAgents.map(({ player }) => player),
  ];
  const isOnce = (values: unknown[]) => new Set(values).size === values.length;
  const rules: Record<string, boolean> = {
    'a player is in one place': isOnce(everybody.map(({ id }) => id)),
    'no name repeats': isOnce(everybody.map(({ name }) => name)),
  };
  for (const club of world.clubs) {
    const { id, players, prospects } = club;
    const ids = players.map((player) => player.id);
    const hasKeys = (record: object, keys: string[]) => Object.keys(record).sort().join() === keys.toSorted().join();
    Object.assign(rules, {
      [`${id} has a legal squad`]: players.length >= 18 && players.length <= 30,
      [`${id} has a goalkeeper`]: players.some((player) => lineOf(player) === 'GK'),
      [`${id} is under the cap`]: wageBillOf(club) <= wageCapOf(world.rules, TUNING.careers),
      [`${id} is not overdrawn`]: Number.isInteger(cashOf(club)) && cashOf(club) >= 0,
      [`${id} can pay its bids`]: heldBy(world, id).cash <= cashOf(club),
      [`${id} has a contract for each player`]: hasKeys(club.contracts, ids),
      [`${id} has no contract that has ended`]: ids.every((each) => club.contracts[each].until >= world.season),
      [`${id} has a profile for each`]: hasKeys(club.profiles, [...ids, ...prospects.map(({ player }) => player.id)]),
      [`${id} has form only for its own`]: club.form.every((each) => ids.includes(each.id)),
    });
  }
  expect(Object.keys(rules).filter((rule) => !rules[rule])).toEqual([]);
}
