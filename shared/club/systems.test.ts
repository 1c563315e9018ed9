import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Entity, World } from './components.ts';
import { passDays, productionSystem, timeSystem } from './systems.ts';

const purse: Entity = { id: 'purse', resources: [{ type: 'cash', amount: 5 }] };

function paying(owner: string | null, type: 'cash' | 'medicine' = 'cash'): Entity {
  return { id: 'stadium', producer: { type, amount: 100 }, controllable: { owner }, eventTrigger: { times: 1 } };
}

test('time raises a trigger only on the day that an event falls due', () => {
  const world: World = { day: 5, entities: [{ id: 'weekly', timedEvent: { everyDays: 7 } }, purse] };
  expect(timeSystem(world, 1)).toEqual({ ...world, day: 6 });
  expect(timeSystem(world, 2).entities[0].eventTrigger).toEqual({ times: 1 });
  expect(timeSystem(timeSystem(world, 2), 14).entities[0].eventTrigger).toEqual({ times: 3 });
});

test("production pays a triggered producer's owner, once", () => {
  const paid = productionSystem({ day: 1, entities: [purse, paying('purse')] });
  expect(paid.entities[0].resources).toEqual([{ type: 'cash', amount: 105 }]);
  expect(productionSystem(paid)).toEqual(paid);
});

test.each([
  ['has no owner', paying(null)],
  ['has an owner that is gone', paying('nobody')],
  ['has an owner that holds nothing', paying('stadium')],
  ['has an owner that cannot hold its resource', paying('purse', 'medicine')],
])('a producer that %s pays nothing, and loses its trigger all the same', (_, stadium) => {
  const { entities } = productionSystem({ day: 1, entities: [purse, stadium] });
  expect(entities).toEqual([purse, { ...stadium, eventTrigger: undefined }]);
});

test('a producer that owns itself keeps what it makes', () => {
  const { entities } = productionSystem({ day: 1, entities: [{ ...purse, ...paying('stadium') }] });
  expect(entities[0].resources).toEqual([{ type: 'cash', amount: 105 }]);
  expect(entities[0].eventTrigger).toBeUndefined();
});

test('in any world, many days at once equal one day at a time, and the world given is untouched', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const resource = fc.record({ type: fc.constantFrom('cash', 'training', 'prospects'), amount: fc.nat(1000) });
  const entity = fc.record(
    {
      id,
      resources: fc.uniqueArray(resource, { selector: ({ type }) => type }),
      producer: resource,
      controllable: fc.record({ owner: fc.option(id) }),
      timedEvent: fc.record({ everyDays: fc.integer({ min: 1, max: 30 }) }),
    },
    { requiredKeys: ['id'] },
  );
  const worlds = fc.record({
    day: fc.nat(1000),
    entities: fc.uniqueArray(entity, { selector: (each) => each.id, minLength: 2 }),
  });
  fc.assert(
    fc.property(worlds, fc.nat(120), (world, days) => {
      const before = JSON.stringify(world);
      let stepped: World = world;
      for (let day = 0; day < days; day++) stepped = passDays(stepped, 1);
      expect(passDays(world, days)).toEqual(stepped);
      expect(JSON.stringify(world)).toBe(before);
    }),
    { seed: 1, numRuns: 300 },
  );
});
