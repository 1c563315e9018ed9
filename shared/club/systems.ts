import type { Entity, EntityId, EventTrigger, Resource, World } from './components.ts';

/** Written out, since a league passes days for every club in every round, and a spread is several times slower. */
function changed(entity: Entity, resources: Entity['resources'], eventTrigger: EventTrigger | undefined): Entity {
  const { id, producer, controllable, timedEvent } = entity;
  return { id, resources, producer, controllable, timedEvent, eventTrigger };
}

/** Moves the calendar on, and raises a trigger on every timed event that falls due on the way. */
export function timeSystem({ day, entities }: World, days: number): World {
  const raised: Entity[] = [];
  for (const entity of entities) {
    const { resources, timedEvent, eventTrigger } = entity;
    const due = timedEvent
      ? Math.floor((day + days) / timedEvent.everyDays) - Math.floor(day / timedEvent.everyDays)
      : 0;
    raised.push(due > 0 ? changed(entity, resources, { times: due + (eventTrigger?.times ?? 0) }) : entity);
  }
  return { day: day + days, entities: raised };
}

/** What an entity holds once the triggered producers that it owns have paid it. */
function withOutput(resources: readonly Resource[], owner: EntityId, entities: readonly Entity[]): Resource[] {
  const held: Resource[] = [];
  for (const { type, amount } of resources) held.push({ type, amount });
  for (const { producer, controllable, eventTrigger } of entities) {
    if (!producer || !eventTrigger || controllable?.owner !== owner) continue;
    for (const resource of held)
      if (resource.type === producer.type) resource.amount += producer.amount * eventTrigger.times;
  }
  return held;
}

/** Pays each triggered producer's owner, if it has one that can hold the resource. The trigger is always consumed. */
export function productionSystem({ day, entities }: World): World {
  const paid: Entity[] = [];
  for (const entity of entities) {
    const trigger = entity.producer ? undefined : entity.eventTrigger;
    const resources = entity.resources && withOutput(entity.resources, entity.id, entities);
    paid.push(resources || trigger !== entity.eventTrigger ? changed(entity, resources, trigger) : entity);
  }
  return { day, entities: paid };
}

export function passDays(world: World, days: number): World {
  return productionSystem(timeSystem(world, days));
}
