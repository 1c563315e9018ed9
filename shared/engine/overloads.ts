import { mean } from '../squad/averages.ts';
import { LANES } from '../tactics/lanes.ts';
import { PRESETS } from '../tactics/presets.ts';
import type { Phase } from '../tactics/role.ts';
import { ZONES } from '../tactics/zones.ts';
import { clamp, power } from './contest.ts';
import { type Deployed, type Deployment, deploymentOf } from './deployment.ts';
import { countZones, keepLocalPart, laneWorth, type StationRules, worthOf } from './head-count.ts';
import { layoutOf } from './layout.ts';
import { fractions } from './sheet.ts';

// Shape against shape. The head counts say where attacks go and get through. How well they go in all is what the
// counts are worth, over what each of the two shapes gets from the usual opponents. So no shape is good in itself,
// whatever its formation, roles and levers: it is only good or bad against another.

/** What one side's stations with the ball make of the other's without it. Matches share these, so none may be altered. */
export interface Overloads {
  /** By zone: the factor on the odds of the stage that is played there. */
  zones: number[];
  /** By lane: the factor on the odds of choosing it. */
  pulls: number[];
  /** By lane: what it is worth to this shape against the usual opponents, where its mean is 1. */
  bias: number[];
}

const EVEN = fractions(ZONES.length).fill(1);

export const EVEN_OVERLOADS: Overloads = { zones: EVEN, pulls: EVEN, bias: EVEN };

/** A factor to this power, on the odds of each of the three stages, changes an attack's worth by about that factor. */
const STAGE_N = 0.75;

/** Within a hair of the geometric mean, which needs a root that runtimes do not agree on. */
function typical(factors: readonly number[]): number {
  return power(mean(factors.map((factor) => power(power(power(factor, 0.25), 0.25), 0.25))), 64);
}

/** Keeps what a function makes of each deployment, for as long as the deployment is kept. */
function remembered<T>(of: (deployment: Deployment) => T): (deployment: Deployment) => T {
  const known = new WeakMap<Deployment, T>();
  return (deployment) => {
    let value = known.get(deployment);
    if (value === undefined) {
      value = of(deployment);
      known.set(deployment, value);
    }
    return value;
  };
}

/** The usual opponents are the presets, since the computer plays them and people start from them. */
function presetsIn(phase: Phase): Deployment[] {
  return PRESETS.map(({ [phase]: { formation, roles }, levers }) =>
    deploymentOf(layoutOf(phase, formation, roles), levers),
  );
}

type Pairing = (attack: Deployment, defence: Deployment) => number;

/** Returns what `pairing` is expected to be for two shapes, from what each of them gets from the usual opponents. */
function expectation(pairing: Pairing): Pairing {
  const [attacks, defences] = [presetsIn('withBall'), presetsIn('withoutBall')];
  const gets = remembered((attack) => typical(defences.map((defence) => pairing(attack, defence))));
  const gives = remembered((defence) => typical(attacks.map((attack) => pairing(attack, defence))));
  const level = typical(attacks.map(gets));
  return (attack, defence) => (gets(attack) * gives(defence)) / level;
}

function meanHeads(phase: Phase): number[] {
  return ZONES.map((_, zone) => mean(presetsIn(phase).map(({ heads }) => heads[zone])));
}

/** The factors between the presets' mean head counts, which the stages' own odds already allow for. */
function usualZones(rules: StationRules): number[] {
  return countZones(rules, meanHeads('withBall'), meanHeads('withoutBall'), EVEN);
}

/** Made once for a tuning. */
export function overloadCounter(rules: StationRules): (attack: Deployed, defence: Deployed) => Overloads {
  const usual = usualZones(rules);
  const zonesBetween = (attackers: readonly number[], defenders: readonly number[]): number[] =>
    countZones(rules, attackers, defenders, usual);
  const worthBetween: Pairing = (attack, defence) => worthOf(rules, zonesBetween(attack.heads, defence.heads));
  const expectedWorth = expectation(worthBetween);
  const { n, most } = rules.pairing;
  const edgeOf = (worth: number, attack: Deployment, defence: Deployment): number =>
    clamp(power(worth / expectedWorth(attack, defence), n), 1 / most, most);
  // The limit would otherwise favour a shape with one very bad opponent and several fairly good ones.
  const expectedEdge = expectation((attack, defence) => edgeOf(worthBetween(attack, defence), attack, defence));
  const usualDefenders = meanHeads('withoutBall');
  const biasOf = remembered(({ heads }) => {
    const zones = zonesBetween(heads, usualDefenders);
    keepLocalPart(rules, zones);
    const worth = worthOf(rules, zones);
    return LANES.map((_, lane) => laneWorth(rules, zones, lane) / worth);
  });

  const count = (attack: Deployment, defence: Deployment, withHoles: number[] | null): Overloads => {
    const zones = zonesBetween(attack.heads, defence.heads);
    const pulls = EVEN.slice(0, 3);
    const edge = edgeOf(worthOf(rules, zones), attack, defence) / expectedEdge(attack, defence);
    // A hole counts in full, and nothing makes up for it.
    const holes = withHoles?.map((factor, zone) => factor / zones[zone]);
    keepLocalPart(rules, zones);
    const atEachStage = power(edge / worthOf(rules, zones, pulls), STAGE_N);
    if (holes) {
      for (let zone = 0; zone < zones.length; zone++) zones[zone] *= holes[zone];
      worthOf(rules, zones, pulls);
    }
    for (let zone = 0; zone < zones.length; zone++) zones[zone] *= atEachStage;
    return { zones, pulls, bias: biasOf(attack) };
  };
  const betweenElevens = remembered((attack) => remembered((defence) => count(attack, defence, null)));

  return ({ withBall, present: attackers }, { withoutBall, present: defenders }) => {
    if (attackers === null && defenders === null) return betweenElevens(withBall)(withoutBall);
    const withHoles = zonesBetween(attackers?.withBall ?? withBall.heads, defenders?.withoutBall ?? withoutBall.heads);
    return count(withBall, withoutBall, withHoles);
  };
}
