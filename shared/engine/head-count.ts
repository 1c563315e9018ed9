import { CENTRE, LEFT, RIGHT } from '../tactics/lanes.ts';
import { power } from './contest.ts';
import type { Tuning } from './tuning.ts';

// What the numbers in each zone are worth to an attack. Lists by zone are in the order of `ZONES`.

export type StationRules = Tuning['stations'];
type ThirdRules = StationRules['thirds']['own'];

function rulesAt({ thirds }: StationRules, zone: number): ThirdRules {
  return zone < 3 ? thirds.own : zone < 6 ? thirds.middle : thirds.final;
}

/** The first spare player counts most, and each further one less. Being short mirrors that. */
function numbersFactor({ n, steepness, spare }: ThirdRules, lead: number): number {
  const scaled = steepness * (lead - spare);
  return power(scaled + Math.sqrt(1 + scaled * scaled), n);
}

/** Each zone's factor on the odds of its stage, over the `usual` one. */
export function countZones(
  rules: StationRules,
  attackers: readonly number[],
  defenders: readonly number[],
  usual: readonly number[],
): number[] {
  const zones = usual.slice();
  for (let at = 0; at < zones.length; at += 3) {
    const third = rulesAt(rules, at);
    const left = attackers[at + LEFT] - defenders[at + LEFT];
    const centre = attackers[at + CENTRE] - defenders[at + CENTRE];
    const right = attackers[at + RIGHT] - defenders[at + RIGHT];
    zones[at + LEFT] = numbersFactor(third, left) / usual[at + LEFT];
    zones[at + CENTRE] = numbersFactor(third, centre + third.fromFlanks * (left + right)) / usual[at + CENTRE];
    zones[at + RIGHT] = numbersFactor(third, right) / usual[at + RIGHT];
  }
  return zones;
}

/** How much a factor on a stage's odds changes the chance of getting through it. */
function through({ odds }: ThirdRules, factor: number): number {
  return (factor * (1 + odds)) / (1 + odds * factor);
}

export function keepLocalPart(rules: StationRules, zones: number[]): void {
  for (let zone = 0; zone < zones.length; zone++) zones[zone] = power(zones[zone], rulesAt(rules, zone).local);
}

export function laneWorth({ thirds }: StationRules, zones: readonly number[], lane: number): number {
  return (
    through(thirds.own, zones[lane]) * through(thirds.middle, zones[3 + lane]) * through(thirds.final, zones[6 + lane])
  );
}

/**
 * The mean worth of an attack, where 1 is usual. A side takes a lane more often the more it is worth, and `pulls`, if
 * given, is filled in with how strongly each draws attacks.
 */
export function worthOf(rules: StationRules, zones: readonly number[], pulls?: number[]): number {
  const { seeking, flank } = rules;
  let worth = 0;
  let attacks = 0;
  for (let lane = LEFT; lane <= RIGHT; lane++) {
    const ofLane = laneWorth(rules, zones, lane);
    const pull = power(ofLane, seeking);
    if (pulls) pulls[lane] = pull;
    const share = (lane === CENTRE ? 1 - 2 * flank : flank) * pull;
    worth += share * ofLane;
    attacks += share;
  }
  return worth / attacks;
}
