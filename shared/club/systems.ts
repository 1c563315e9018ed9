import type { Entity, World } from './components.ts';

/** Moves the calendar on, and raises a trigger on every timed event that falls due on the way. */
export function timeSystem({ day, entities }: World, days: number): World {
  const raised = { ...entities };
  for (const [id, entity] of Object.entries(entities)) {
    if (!entity.timedEvent) continue;
    const { everyDays } = entity.timedEvent;
    const due = Math.floor((day + days) / everyDays) - Math.floor(day / everyDays);
    if (due > 0) raised[id] = { ...entity, eventTrigger: { times: due + (entity.eventTrigger?.times ?? 0) } };
  }
  return { day: day + days, entities: raised };
}

/** Pays each triggered producer's owner, if it has one that can hold the resource. The trigger is always consumed. */
export function productionSystem({ day, entities }: World): World {
  const paid: Record<string, Entity> = { ...entities };
  for (const [id, { producer, controllable, eventTrigger }] of Object.entries(entities)) {
    if (!producer || !eventTrigger) continue;
    const { eventTrigger: _, ...spent } = paid[id];
    paid[id] = spent;
    const owner = controllable?.owner ?? null;
    if (owner === null || !paid[owner]?.resources) continue;
    const resources = paid[owner].resources.map((held) =>
      held.type === producer.type ? { ...held, amount: held.amount + producer.amount * eventTrigger.times } : held,
    );
    paid[owner] = { ...paid[owner], resources };
  }
  return { day, entities: paid };
}

export function passDays(world: World, days: number): World {
  return productionSystem(timeSystem(world, days));
}
