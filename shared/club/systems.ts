import type { Entity, EventTrigger, World } from './components.ts';

/** Written out, since a league passes days for every club in every round, and a spread is several times slower. */
function changed(entity: Entity, resources: Entity['resources'], eventTrigger: EventTrigger | undefined): Entity {
  const { id, producer, controllable, timedEvent } = entity;
  return { id, resources, producer, controllable, timedEvent, eventTrigger };
}

/** Moves the calendar on, and raises a trigger on every timed event that falls due on the way. */
export function timeSystem({ day, entities }: World, days: number): World {
  const raised = entities.map((entity) => {
    if (!entity.timedEvent) return entity;
    const { everyDays } = entity.timedEvent;
    const due = Math.floor((day + days) / everyDays) - Math.floor(day / everyDays);
    return due > 0 ? changed(entity, entity.resources, { times: due + (entity.eventTrigger?.times ?? 0) }) : entity;
  });
  return { day: day + days, entities: raised };
}

/** Pays each triggered producer's owner, if it has one that can hold the resource. The trigger is always consumed. */
export function productionSystem({ day, entities }: World): World {
  const paid = entities.map((entity) =>
    changed(
      entity,
      entity.resources?.map(({ type, amount }) => ({ type, amount })),
      entity.producer ? undefined : entity.eventTrigger,
    ),
  );
  for (const { producer, controllable, eventTrigger } of entities) {
    if (!producer || !eventTrigger || !controllable?.owner) continue;
    const owner = paid.find(({ id }) => id === controllable.owner);
    const held = owner?.resources?.find(({ type }) => type === producer.type);
    if (held) held.amount += producer.amount * eventTrigger.times;
  }
  return { day, entities: paid };
}

export function passDays(world: World, days: number): World {
  return productionSystem(timeSystem(world, days));
}
