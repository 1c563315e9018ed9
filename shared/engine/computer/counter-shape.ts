import type { Change } from '../../protocol/tactics.ts';
import { POSITIONS } from '../../squad/positions.ts';
import { FORMATION_IDS, FORMATIONS, type FormationId, IN_GOAL } from '../../tactics/formations.ts';
import type { Levers } from '../../tactics/levers.ts';
import { fillSlots } from '../../tactics/reshape.ts';
import { PHASES } from '../../tactics/role.ts';
import { defaultRoles, type Phase } from '../../tactics/roles.ts';
import type { Deployed } from '../deployment.ts';
import type { Lineup } from '../events.ts';
import type { StationRules } from '../head-count.ts';
import { type Layout, layoutOf } from '../layout.ts';
import { lineupOf, type Selection } from '../selection.ts';
import { fitAt } from '../squad.ts';
import { fitFactor, shapeEdge } from './shape-edge.ts';
import type { Style } from './styles.ts';

/** A new formation must be this much better, so that a near thing does not have a side changing back and forth. */
const WORTH_RESHAPING = 1.05;

type Repertoire = Record<Phase, Layout[]>;

const repertoires = new WeakMap<Style, Repertoire>();

/** Fixed, so that all matches share them: a layout takes longer to build than a match does to play. */
function repertoireOf(style: Style): Repertoire {
  const layouts = (phase: Phase, formations: readonly FormationId[]): Layout[] => [
    layoutOf(phase, style.opening[phase].formation, style.opening[phase].roles),
    ...formations.map((id) => layoutOf(phase, id, defaultRoles(phase, id))),
  ];
  const repertoire = repertoires.get(style) ?? {
    withBall: layouts('withBall', FORMATION_IDS),
    withoutBall: layouts('withoutBall', style.defendsIn),
  };
  repertoires.set(style, repertoire);
  return repertoire;
}

function placedIn({ squad, withBall: { players } }: Selection, formation: FormationId): Lineup {
  const positions = FORMATIONS[formation].slice(1).map(({ position }) => POSITIONS.indexOf(position));
  const outfield = fillSlots(positions, players.slice(1), (player, position) => fitAt(squad, player, position));
  return { formation, players: [players[IN_GOAL], ...outfield].map((player) => squad.ids[player]) };
}

/** For each phase, the shape that does best against the opponent's, if it is clearly better than the present one. */
export function counterShape(
  own: Selection,
  levers: Levers,
  style: Style,
  theirs: Deployed,
  rules: StationRules,
): Pick<Change, Phase> {
  const change: Pick<Change, Phase> = {};
  for (const phase of PHASES) {
    const now = shapeEdge(rules, own[phase].layout, levers, theirs);
    const { layout, gain } = repertoireOf(style)
      [phase].map((each) => ({ layout: each, gain: shapeEdge(rules, each, levers, theirs) / now }))
      .reduce((best, next) => (next.gain > best.gain ? next : best));
    if (gain < WORTH_RESHAPING) continue;
    const placed = placedIn(own, layout.formation);
    if (gain * fitFactor(own.squad, lineupOf(own.squad, own[phase]), placed) >= WORTH_RESHAPING)
      change[phase] = { formation: placed.formation, players: placed.players, roles: layout.roles };
  }
  return change;
}
