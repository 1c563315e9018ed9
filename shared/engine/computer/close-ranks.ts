import type { Change } from '../../protocol/tactics.ts';
import { IN_GOAL } from '../../tactics/formations.ts';
import { exchanged, lineupOf, PLAYING, type Placing, type Selection } from '../selection.ts';
import { fitAt } from '../squad.ts';

/** An empty slot behind this line is a hole in the defence. */
const DEFENCE_X = 35;

function closed({ squad, status }: Selection, placing: Placing): Placing {
  const { players, layout } = placing;
  const hole = players.findIndex(
    (player, slot) => slot !== IN_GOAL && status[player] !== PLAYING && layout.posts[slot].x < DEFENCE_X,
  );
  if (hole < 0) return placing;
  const spare = players.filter((player, slot) => status[player] === PLAYING && layout.posts[slot].x >= DEFENCE_X);
  const fit = (player: number): number => fitAt(squad, player, layout.posts[hole].position);
  return spare.length === 0
    ? placing
    : exchanged(
        placing,
        players[hole],
        spare.reduce((best, player) => (fit(player) > fit(best) ? player : best)),
      );
}

/** With a defender missing, the player best able to stand in drops back, and leaves his own slot empty instead. */
export function closeRanks(selection: Selection): Change | null {
  const withoutBall = closed(selection, selection.withoutBall);
  if (withoutBall === selection.withoutBall) return null;
  const shape = (placing: Placing): Change['withBall'] => {
    const { formation, players } = lineupOf(selection.squad, placing);
    return { formation, players, roles: placing.layout.roles };
  };
  return { withBall: shape(closed(selection, selection.withBall)), withoutBall: shape(withoutBall) };
}
