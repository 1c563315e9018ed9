import type { z } from 'zod';
import type { estateSchema } from '../protocol/club-details.ts';
import type { Entity, Producer, Resource, World } from './components.ts';
import type { Academy, Building, Economy } from './economy.ts';
import { type Price, partsOf, RESOURCES, type ResourceType, type Stocks, shortfall, stocksOf } from './resources.ts';
import { passDays } from './systems.ts';

export type Intake = Estate['intakes'][string];

/** A club's stocks, buildings and sponsors on one day. The rates are the economy's. */
export type Estate = z.infer<typeof estateSchema>;

export interface ProducerFacts {
  kind: string;
  resource: ResourceType;
  amount: number;
  everyDays: number;
}

/** No id in the tuning has a capital, so none can clash with it. */
const CLUB = 'Club';
const NO_INTAKE: Intake = { stock: 0, next: 0, passedOver: [] };

export function buildingsOf({ facilities, academies }: Economy): Building[] {
  return [...facilities, ...academies];
}

export function levelOf(estate: Estate, building: Building): number {
  return Math.min(estate.levels[building.id] ?? 0, building.levels.length);
}

/** What it makes each time that it falls due: nothing until it is built. */
export function outputOf(estate: Estate, building: Building): number {
  const level = levelOf(estate, building);
  return level === 0 ? 0 : building.levels[level - 1].amount;
}

/** A benefit that grows with a facility's level. Unbuilt, it gives the least; past the list's end, the most. */
export function atLevel(byLevel: readonly number[], level: number = 1): number {
  return byLevel[Math.min(level, byLevel.length) - 1];
}

export function intakeOf(estate: Estate, academy: Academy): Intake {
  return estate.intakes[academy.id] ?? NO_INTAKE;
}

export function foundEstate(economy: Economy): Estate {
  const built = ({ startsAt }: Building): boolean => startsAt > 0;
  const intake = { ...NO_INTAKE, stock: economy.start.prospects };
  return {
    day: 0,
    stocks: economy.start.stocks,
    levels: Object.fromEntries(
      buildingsOf(economy)
        .filter(built)
        .map(({ id, startsAt }) => [id, startsAt]),
    ),
    intakes: Object.fromEntries(economy.academies.filter(built).map(({ id }) => [id, intake])),
    sponsorships: [],
  };
}

function isSponsor({ sponsorships }: Estate, id: string): boolean {
  for (const { firm } of sponsorships) if (firm === id) return true;
  return false;
}

function producing(id: string, producer: Producer, everyDays: number, owner: string, resources?: Resource[]): Entity {
  return { id, resources, producer, controllable: { owner }, timedEvent: { everyDays } };
}

/** The club owns its facilities and the firms that sponsor it, and an academy owns itself. */
function worldOf(estate: Estate, { facilities, academies, sponsors }: Economy): World {
  const resources: Resource[] = [];
  for (const type of RESOURCES) resources.push({ type, amount: estate.stocks[type] });
  const entities: Entity[] = [{ id: CLUB, resources }];
  for (const facility of facilities) {
    const { id, resource: type, everyDays } = facility;
    const amount = outputOf(estate, facility);
    if (amount > 0) entities.push(producing(id, { type, amount }, everyDays, CLUB));
  }
  for (const academy of academies) {
    const { id, everyDays } = academy;
    const amount = outputOf(estate, academy);
    const waiting: Resource = { type: 'prospects', amount: intakeOf(estate, academy).stock };
    if (amount > 0) entities.push(producing(id, { type: 'prospects', amount }, everyDays, id, [waiting]));
  }
  for (const { id, resource: type, amount, everyDays } of sponsors.firms) {
    if (isSponsor(estate, id)) entities.push(producing(id, { type, amount }, everyDays, CLUB));
  }
  return { day: estate.day, entities };
}

export function producersOf(estate: Estate, economy: Economy): ProducerFacts[] {
  return worldOf(estate, economy).entities.flatMap(({ id, producer, timedEvent }) =>
    producer && timedEvent
      ? [{ kind: id, resource: producer.type, amount: producer.amount, everyDays: timedEvent.everyDays }]
      : [],
  );
}

export function dailyIncomeOf(estate: Estate, economy: Economy): Stocks {
  const producers = producersOf(estate, economy);
  return stocksOf((type) =>
    producers.reduce((sum, { resource, amount, everyDays }) => sum + (resource === type ? amount / everyDays : 0), 0),
  );
}

/** At today's income. Infinite if the club does not make something that it lacks. */
export function daysToAfford(estate: Estate, price: Price, economy: Economy): number {
  const income = dailyIncomeOf(estate, economy);
  const waits = partsOf(shortfall(estate.stocks, price)).map(([type, lacking]) => Math.ceil(lacking / income[type]));
  return Math.max(0, ...waits);
}

function heldBy(entities: readonly Entity[], holder: string, type: ResourceType): number | undefined {
  for (const { id, resources } of entities) {
    if (id === holder && resources)
      for (const resource of resources) if (resource.type === type) return resource.amount;
  }
  return undefined;
}

function produceUntil(estate: Estate, day: number, economy: Economy): Estate {
  const { entities } = passDays(worldOf(estate, economy), day - estate.day);
  let { intakes } = estate;
  for (const academy of economy.academies) {
    const [intake, stock] = [intakeOf(estate, academy), heldBy(entities, academy.id, 'prospects')];
    if (stock !== undefined && stock !== intake.stock) intakes = { ...intakes, [academy.id]: { ...intake, stock } };
  }
  const sponsorships = estate.sponsorships.filter(({ lastDay }) => lastDay > day);
  return { ...estate, day, stocks: stocksOf((type) => heldBy(entities, CLUB, type) ?? 0), intakes, sponsorships };
}

/** In one economy, rates change only when a sponsorship ends: it takes one pass for each and one more. Never goes back. */
export function catchUp(estate: Estate, day: number, economy: Economy): Estate {
  let current = estate;
  while (current.day < day) {
    current = produceUntil(current, Math.min(day, ...current.sponsorships.map(({ lastDay }) => lastDay)), economy);
  }
  return current;
}
