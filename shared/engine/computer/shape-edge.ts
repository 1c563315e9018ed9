import { POSITIONS } from '../../squad/positions.ts';
import { FORMATIONS } from '../../tactics/formations.ts';
import type { Levers } from '../../tactics/levers.ts';
import type { Phase } from '../../tactics/role.ts';
import type { Spot } from '../../tactics/roles.ts';
import { stationsIn } from '../../tactics/stations.ts';
import { headsOf } from '../../tactics/zones.ts';
import { type Deployed, type Deployment, deploymentOf } from '../deployment.ts';
import type { Lineup } from '../events.ts';
import { type StationRules, worthOf } from '../head-count.ts';
import type { Layout } from '../layout.ts';
import { overloadCounter } from '../overloads.ts';
import { fitAt, type Squad } from '../squad.ts';
import type { Sighting } from './sighting.ts';

/** Events share their lists of stations, so a shape is counted once for all the matches in which it appears. */
const counted = new WeakMap<Spot[], Deployment>();

function deploymentSeen(phase: Phase, lineup: Lineup): Deployment {
  const stations = stationsIn(phase, lineup);
  const deployment = counted.get(stations) ?? { stations, heads: headsOf(phase, stations), shares: [] };
  counted.set(stations, deployment);
  return deployment;
}

export function deployedAsSeen({ withBall, withoutBall }: Sighting): Deployed {
  return {
    withBall: deploymentSeen('withBall', withBall),
    withoutBall: deploymentSeen('withoutBall', withoutBall),
    present: null,
  };
}

const counters = new WeakMap<StationRules, ReturnType<typeof overloadCounter>>();

/** How good one of our shapes is against the opponent's in the other phase, by the numbers in each zone. 1 is usual. */
export function shapeEdge(rules: StationRules, layout: Layout, levers: Levers, theirs: Deployed): number {
  const count = counters.get(rules) ?? overloadCounter(rules);
  counters.set(rules, count);
  const deployment = deploymentOf(layout, levers);
  // Only the layout's own phase is read.
  const ours: Deployed = { withBall: deployment, withoutBall: deployment, present: null };
  const attacking = layout.phase === 'withBall';
  const { zones } = count(attacking ? ours : theirs, attacking ? theirs : ours);
  const worth = worthOf(rules, zones);
  return attacking ? worth : 1 / worth;
}

/** What one rating point of one player in one of the two shapes is worth, as a share of an edge. */
const EDGE_PER_POINT = 0.009;

function totalFit(squad: Squad, { formation, players }: Lineup): number {
  return FORMATIONS[formation].reduce(
    (sum, { position }, slot) => sum + fitAt(squad, squad.indexOf.get(players[slot]) ?? 0, POSITIONS.indexOf(position)),
    0,
  );
}

/** The factor on an edge for moving the same eleven to positions that suit them better or worse. */
export function fitFactor(squad: Squad, before: Lineup, after: Lineup): number {
  return 1 + EDGE_PER_POINT * (totalFit(squad, after) - totalFit(squad, before));
}
