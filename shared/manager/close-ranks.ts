import { INJURED, idsWith, PLAYING, type Placing, SENT_OFF, type Selection, shapeOf } from '../engine/selection.ts';
import type { Change, ShapeChange } from '../protocol/tactics.ts';
import { IN_GOAL } from '../tactics/formations.ts';
import { reshape } from '../tactics/reshape.ts';
import type { Phase } from '../tactics/role.ts';

/** An empty slot behind this line is a hole in the defence. */
const DEFENCE_X = 35;

function hasHole({ status }: Selection, { players, layout }: Placing): boolean {
  return players.some(
    (player, slot) => slot !== IN_GOAL && status[player] !== PLAYING && layout.posts[slot].x < DEFENCE_X,
  );
}

/** With a defender missing, the others shuffle back so that the empty slot is further up the pitch. */
export function closeRanks(selection: Selection): Change | null {
  if (!hasHole(selection, selection.withoutBall)) return null;
  const players = selection.squad.members.map(({ player }) => player);
  const closed = (phase: Phase): ShapeChange => {
    const shape = shapeOf(selection.squad, selection[phase]);
    return {
      ...shape,
      players: reshape(phase, shape, shape.formation, players, idsWith(selection, INJURED, SENT_OFF)).players,
    };
  };
  return { withBall: closed('withBall'), withoutBall: closed('withoutBall') };
}
