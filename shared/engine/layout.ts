import { POSITION_FACTS, POSITIONS, UNITS } from '../squad/positions.ts';
import { ELEVEN, FORMATION_IDS, FORMATIONS, type FormationId, IN_GOAL } from '../tactics/formations.ts';
import { CENTRE, LEFT } from '../tactics/lanes.ts';
import type { Job, Phase, Role } from '../tactics/role.ts';
import { defaultRoles, roleAt, type Spot, stationOf } from '../tactics/roles.ts';
import { CHANNELS } from './channels.ts';
import { clamp } from './contest.ts';
import type { Deployment } from './deployment.ts';
import { runningTotals } from './dice.ts';

export interface Post extends Spot {
  role: Role;
  /** An index into `POSITIONS`. */
  position: number;
  /** An index into `UNITS`. */
  unitIndex: number;
  /** The role's effort in carrying or pressing, which is what tires. */
  running: number;
}

/** The parts that a player takes in a sequence. The lane's number is added to those that have three. */
export const STARTER = 0;
export const CARRIER = 1;
export const CREATOR = 4;
export const SHOOTER = 7;
export const HEADER = 8;
export const LONG_SHOOTER = 9;
export const PRESSER = 0;
export const TACKLER = 1;
export const BLOCKER = 4;
export const CLEARER = 7;

/** One for each pair of settings of the two levers that move players. */
const DEPLOYMENTS = 25;

/** All that follows from a formation and its roles, whoever plays in them. */
export class Layout {
  phase: Phase;
  formation: FormationId;
  /** An index into `FORMATION_IDS`. */
  formationIndex: number;
  roles: string[];
  posts: Post[];
  /** Each slot's effort in each channel, a slot after the other. */
  efforts: Float64Array;
  /** By channel, over all slots. */
  totals: Float64Array;
  /** A table for weighted draws: `TICKETS` entries for each part, in which a slot appears as often as it is likely. */
  parts: Uint8Array;
  /** Each slot's share of the duels in a lane, a lane after the other. */
  inLane: Float64Array;
  /** Filled in as they are needed: see `deploymentOf` and `shownTraits`. */
  deployments: (Deployment | null)[] = new Array(DEPLOYMENTS).fill(null);
  traits = new Map<number, number[]>();

  constructor(phase: Phase, formation: FormationId, roles: readonly string[]) {
    const posts = roles.map((role, slot) => postOf(phase, formation, slot, role));
    const efforts = posts.map(({ role, y }) =>
      CHANNELS.map(({ job, lane }) => (role.jobs[job] ?? 0) * (lane === null ? 1 : laneShare(y, lane))),
    );
    this.phase = phase;
    this.formation = formation;
    this.formationIndex = FORMATION_IDS.indexOf(formation);
    this.roles = posts.map((post) => post.role.id);
    this.posts = posts;
    this.efforts = Float64Array.from(efforts.flat());
    this.totals = Float64Array.from(CHANNELS, ({ index }) => efforts.reduce((sum, ofSlot) => sum + ofSlot[index], 0));
    this.parts = partsOf(phase, posts);
    this.inLane = inLaneOf(this.parts, phase === 'withBall' ? CARRIER : TACKLER);
  }
}

/** How much of a player's work falls in a lane, given how far across the pitch he stands. */
function laneShare(y: number, lane: number): number {
  const left = clamp((52 - y) / 46, 0, 1);
  const right = clamp((y - 48) / 46, 0, 1);
  return lane === CENTRE ? 1 - left - right : lane === LEFT ? left : right;
}

function postOf(phase: Phase, formation: FormationId, slot: number, roleId: string): Post {
  const { position } = FORMATIONS[formation][slot];
  const role = roleAt(phase, position, roleId);
  const { x, y } = stationOf(FORMATIONS[formation][slot], role);
  const { unit } = POSITION_FACTS[position];
  return {
    x,
    y,
    role,
    position: POSITIONS.indexOf(position),
    unitIndex: UNITS.indexOf(unit),
    running: (role.jobs.carry ?? 0) + (role.jobs.press ?? 0),
  };
}

export const TICKETS = 256;

/** Every outfielder gets at least one entry, so a part can always be filled, however many players are missing. */
function ticketsFor(weights: readonly number[]): Uint8Array {
  const totals = runningTotals(weights);
  const shared = TICKETS - (ELEVEN - 1);
  const tickets = new Uint8Array(TICKETS);
  for (let slot = 1; slot < ELEVEN; slot++)
    tickets.fill(slot, Math.round((shared * totals[slot - 1]) / totals[ELEVEN - 1]) + slot - 1);
  return tickets;
}

/** A minimum weight, so that anyone can take a part that no role puts effort into. */
const NOW_AND_THEN = 0.01;

function partsOf(phase: Phase, posts: readonly Post[]): Uint8Array {
  const effort = (post: Post, ...jobs: Job[]): number => jobs.reduce((sum, job) => sum + (post.role.jobs[job] ?? 0), 0);
  const outfield = (weight: (post: Post) => number): number[] =>
    posts.map((post, slot) => (slot === IN_GOAL ? 0 : weight(post) + NOW_AND_THEN));
  const byLane = (weight: (post: Post) => number): number[][] =>
    [0, 1, 2].map((lane) => outfield((post) => weight(post) * laneShare(post.y, lane)));
  const weights =
    phase === 'withBall'
      ? [
          posts.map((post) => effort(post, 'build') + NOW_AND_THEN),
          ...byLane((post) => effort(post, 'control', 'carry')),
          ...byLane((post) => (effort(post, 'carry', 'create', 'cross') * post.x) / 100),
          outfield((post) => ((effort(post, 'finish') + effort(post, 'carry', 'create') / 5) * post.x) / 100),
          outfield((post) => ((effort(post, 'head') + effort(post, 'finish') / 2) * post.x) / 100),
          outfield((post) => ((effort(post, 'create') + effort(post, 'finish', 'control') / 2) * post.x) / 100),
        ]
      : [
          outfield((post) => effort(post, 'press')),
          ...byLane((post) => effort(post, 'tackle') + effort(post, 'press') / 2),
          ...byLane((post) => effort(post, 'mark', 'recover', 'clear') + effort(post, 'screen') / 2),
          outfield((post) => effort(post, 'clear')),
        ];
  const parts = new Uint8Array(weights.length * TICKETS);
  for (const [part, ofSlots] of weights.entries()) parts.set(ticketsFor(ofSlots), part * TICKETS);
  return parts;
}

function inLaneOf(parts: Uint8Array, first: number): Float64Array {
  const shares = new Float64Array(3 * ELEVEN);
  for (let ticket = 0; ticket < 3 * TICKETS; ticket++)
    shares[Math.floor(ticket / TICKETS) * ELEVEN + parts[first * TICKETS + ticket]] += 1 / TICKETS;
  return shares;
}

/** Most teams play one of a few layouts, so matches share them. */
const recent = new Map<string, Layout>();
const MAX_RECENT = 500;

/** A club plays one plan for many matches, and its list of roles then finds the layout with no key to build. */
const byList = new WeakMap<readonly string[], Layout>();

export function layoutOf(phase: Phase, formation: FormationId, roles: readonly string[]): Layout {
  const known = byList.get(roles);
  if (known?.phase === phase && known.formation === formation && known.roles.every((id, slot) => id === roles[slot]))
    return known;
  const key = `${phase} ${formation} ${roles.join(' ')}`;
  const layout = recent.get(key) ?? new Layout(phase, formation, roles);
  if (recent.size >= MAX_RECENT) recent.clear();
  recent.set(key, layout);
  byList.set(roles, layout);
  return layout;
}

/** The effort that the average formation, with default roles, puts into each channel. Lanes count alike. */
export const USUAL_EFFORT: readonly number[] = CHANNELS.map(({ phase, job, lane }) => {
  const roles = FORMATION_IDS.flatMap((id) =>
    defaultRoles(phase, id).map((role, slot) => roleAt(phase, FORMATIONS[id][slot].position, role)),
  );
  return roles.reduce((sum, role) => sum + (role.jobs[job] ?? 0), 0) / FORMATION_IDS.length / (lane === null ? 1 : 3);
});
