import type { ResourceType } from './resources.ts';

export type EntityId = string;

export interface Resource {
  type: ResourceType;
  amount: number;
}

/** Pays this much each time that it is triggered. */
export interface Producer {
  type: ResourceType;
  amount: number;
}

export interface Controllable {
  owner: EntityId | null;
}

/** Falls due on each day that is a multiple of `everyDays`. */
export interface TimedEvent {
  everyDays: number;
}

/** Counting the times lets one pass of the systems stand for any number of days. */
export interface EventTrigger {
  times: number;
}

export interface Entity {
  id: EntityId;
  /** One for each type that the entity can hold. */
  resources?: readonly Resource[];
  producer?: Producer;
  controllable?: Controllable;
  timedEvent?: TimedEvent;
  eventTrigger?: EventTrigger;
}

export interface World {
  day: number;
  entities: readonly Entity[];
}
