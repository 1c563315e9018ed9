import { type Refusal, refusal } from '../languages/refusal.ts';
import type { Change, ShapeChange } from '../protocol/tactics.ts';
import { POSITION_FACTS } from '../squad/positions.ts';
import { FORMATIONS, IN_GOAL } from '../tactics/formations.ts';
import { reshape } from '../tactics/reshape.ts';
import { type Phase, roleAt, rolesFor } from '../tactics/roles.ts';
import { layoutOf } from './layout.ts';
import {
  exchanged,
  INJURED,
  idsWith,
  keeperOf,
  PLAYING,
  Placing,
  SENT_OFF,
  type Selection,
  shapeOf,
} from './selection.ts';
import { misplaced, type Occasion, substitute, unknownPlayer } from './substitutions.ts';

/** Before kick-off, a shape that names players from the bench puts them in the line-up. */
function pickEleven(draft: Selection, named: readonly string[], occasion: Occasion): Refusal | null {
  const picked = shapeOf(draft.squad, draft.withBall).players;
  const dropped = picked.filter((id) => !named.includes(id));
  const added = new Set(named.filter((id) => !picked.includes(id)));
  for (const [index, on] of [...added].entries()) {
    const refused = substitute(draft, { off: dropped[index], on }, occasion);
    if (refused) return refused;
  }
  return null;
}

export function wrongRole(phase: Phase, { formation, roles = [] }: ShapeChange): Refusal | null {
  for (const [slot, id] of roles.entries()) {
    const { position } = FORMATIONS[formation][slot];
    if (roleAt(phase, position, id).id === id) continue;
    const choices = rolesFor(phase, position).map((role) => role.id);
    const { unit } = POSITION_FACTS[position];
    // ICU allows no hyphen in the name of a branch.
    return refusal('illegal-role', { id, unit: unit.replace('-b', 'B'), phase, choices: choices.join(', ') });
  }
  return null;
}

function place(draft: Selection, phase: Phase, change: ShapeChange): Refusal | null {
  const { squad } = draft;
  const before = shapeOf(squad, draft[phase]);
  const ids =
    change.players ??
    (change.formation === before.formation
      ? before.players
      : reshape(phase, before, change.formation, squad.players, idsWith(draft, INJURED, SENT_OFF)).players);
  const players: number[] = [];
  for (const id of ids) {
    const index = squad.indexOf.get(id);
    if (index === undefined) return unknownPlayer(id);
    if (players.includes(index)) return refusal('illegal-player.twice', { name: squad.players[index].name });
    if (!before.players.includes(id)) return misplaced(draft, index, 'place');
    players.push(index);
  }
  const keeper = players[IN_GOAL];
  if (keeper !== draft[phase].players[IN_GOAL] && draft.status[keeper] !== PLAYING)
    return misplaced(draft, keeper, 'goal');
  const roles = change.roles ?? ids.map((id) => before.roles[before.players.indexOf(id)]);
  const { layout } = draft[phase];
  const isSame = roles === layout.roles && change.formation === layout.formation;
  draft[phase] = new Placing(isSame ? layout : layoutOf(phase, change.formation, roles), players);
  return null;
}

/** Alters `draft`, which must be a copy. */
export function changeShapes(draft: Selection, { withBall, withoutBall }: Change, occasion: Occasion): Refusal | null {
  const named = withBall?.players ?? withoutBall?.players;
  const refused =
    (named && occasion.during === 'lobby' && pickEleven(draft, named, occasion)) ||
    (withBall && (wrongRole('withBall', withBall) ?? place(draft, 'withBall', withBall))) ||
    (withoutBall && (wrongRole('withoutBall', withoutBall) ?? place(draft, 'withoutBall', withoutBall)));
  if (refused) return refused;

  const keeper = keeperOf(draft);
  const otherKeeper = draft.withoutBall.players[IN_GOAL];
  if (keeper === otherKeeper) return null;
  if (withBall?.players && withoutBall?.players) return refusal('illegal-player.two-keepers');
  const follower = withBall?.players ? 'withoutBall' : 'withBall';
  draft[follower] = exchanged(draft[follower], keeper, otherKeeper);
  return null;
}
