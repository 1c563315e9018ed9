import { ELEVEN, IN_GOAL } from '../tactics/formations.ts';
import { type Levers, NEUTRAL_LEVERS } from '../tactics/levers.ts';
import type { Phase } from '../tactics/role.ts';
import type { Spot } from '../tactics/roles.ts';
import { movingSettings, stationsOf } from '../tactics/stations.ts';
import { headsOf, zoneShares } from '../tactics/zones.ts';
import type { Layout } from './layout.ts';
import { PLAYING, type Placing, type Selection } from './selection.ts';

/** Where a layout and the levers put a full eleven. Matches and their events share these, so none may be altered. */
export interface Deployment {
  stations: Spot[];
  /** By zone. */
  heads: number[];
  /** By slot, and then by zone. */
  shares: number[][];
}

/** A side in both phases. `present` leaves out those who have gone, and is null while nobody has. */
export interface Deployed extends Record<Phase, Deployment> {
  present: Record<Phase, number[]> | null;
}

export function deploymentOf(layout: Layout, levers: Levers): Deployment {
  const { phase, deployments } = layout;
  const key = movingSettings(phase, levers);
  let deployment = deployments[key];
  if (!deployment) {
    const stations = stationsOf(phase, layout, levers);
    deployment = {
      stations,
      heads: headsOf(phase, stations),
      shares: stations.map((station) => zoneShares(phase, station)),
    };
    deployments[key] = deployment;
  }
  return deployment;
}

function hasHole({ withBall, status }: Selection): boolean {
  for (let slot = IN_GOAL + 1; slot < ELEVEN; slot++) if (status[withBall.players[slot]] !== PLAYING) return true;
  return false;
}

function headsPresent({ players }: Placing, { heads, shares }: Deployment, status: readonly number[]): number[] {
  const present = heads.slice();
  for (let slot = IN_GOAL + 1; slot < ELEVEN; slot++)
    if (status[players[slot]] !== PLAYING)
      for (let zone = 0; zone < present.length; zone++) present[zone] -= shares[slot][zone];
  return present;
}

export function deploy(selection: Selection, hasLevers: boolean): Deployed {
  const levers = hasLevers ? selection.levers : NEUTRAL_LEVERS;
  const withBall = deploymentOf(selection.withBall.layout, levers);
  const withoutBall = deploymentOf(selection.withoutBall.layout, levers);
  const present = hasHole(selection)
    ? {
        withBall: headsPresent(selection.withBall, withBall, selection.status),
        withoutBall: headsPresent(selection.withoutBall, withoutBall, selection.status),
      }
    : null;
  return { withBall, withoutBall, present };
}

/** Whether `deployed`, which was made for `before`, is right for `after` too, as it is after a plain substitution. */
export function standsAlike(deployed: Deployed, before: Selection, after: Selection): boolean {
  return (
    before.levers === after.levers &&
    before.withBall.layout === after.withBall.layout &&
    before.withoutBall.layout === after.withoutBall.layout &&
    deployed.present === null &&
    !hasHole(after)
  );
}

function isSame(one: Deployment, other: Deployment): boolean {
  return (
    one === other ||
    one.stations.every(({ x, y }, slot) => x === other.stations[slot].x && y === other.stations[slot].y)
  );
}

export function hasMoved(before: Deployed, after: Deployed): boolean {
  return !isSame(before.withBall, after.withBall) || !isSame(before.withoutBall, after.withoutBall);
}
