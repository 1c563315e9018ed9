import { control, flightTime, kick, note, send } from './ball.ts';
import { between, distance, FINAL_THIRD_X, HALF_WIDTH, nearest, onPitch } from './geometry.ts';
import { DUELS } from './numbers.ts';
import { hasTimeToStop, putBehind, putOut } from './out-of-play.ts';
import { commit } from './running.ts';
import { anywhere, happens, type Play, type Player, type Team, within } from './state.ts';
import { owed } from './turnovers.ts';
import type { Point } from './types.ts';

/** A defender this deep clears the ball rather than play it. */
const DANGER_X = -30;
/** From this deep, a ball that comes off an attacker can run over the goal line. */
const RUNS_BEHIND_X = -22;
/** Within this of a line, the ball can run out off either player. */
const NEAR_LINE = 18;
/** A loose ball bounces and rolls for this much longer than a pass would take. */
const LOOSE_S = 2.5;

function inOwnThird({ x, team }: Player): boolean {
  return x * team.dir < -FINAL_THIRD_X;
}

/** The ball runs loose towards `spot`, and the nearest player of a side picks it up. `from` is who it came off. */
export function runLoose(play: Play, team: Team, spot: Point, from: Player | null, cleared: boolean): void {
  const player = nearest(team.outfield, spot, from);
  const aim = onPitch(between(spot, player, 0.4), 2);
  const seconds = flightTime(distance(play.ball, aim), cleared) + LOOSE_S;
  const to = commit(play, player, aim, seconds);
  const arrive = (): void => {
    note(play, 'recovery', player);
    control(play, player);
  };
  if (from && cleared)
    kick(play, from, { type: 'clearance', to, seconds, high: true, completed: team === from.team }, arrive);
  else send(play, to, seconds, false, arrive);
  if (play.ball.flight) play.ball.flight.loose = true;
}

/** True if the ball goes out. It goes off the attacker if he is there and the winner's side is to keep it. */
function goesOut(play: Play, winner: Player, keeps: boolean): boolean {
  const { ball } = play;
  const rival = nearest(winner.team.other.outfield, ball);
  const offRival = keeps && distance(rival, ball) < 4;
  const toLine = HALF_WIDTH - Math.abs(ball.y);
  const { wide, central, behind } = DUELS.out;
  const runsBehind = offRival && ball.x * winner.team.dir < RUNS_BEHIND_X && hasTimeToStop(play, 'goal-kick');
  if (runsBehind && happens(play, behind)) putBehind(play, rival, null);
  else if (
    !happens(play, (toLine < NEAR_LINE ? wide : central) * Math.min(1, (play.idleUntil - play.now) / DUELS.ampleS))
  )
    return false;
  else if (offRival && toLine < NEAR_LINE) putOut(play, rival, null, anywhere(play, 0, 6));
  else
    putOut(
      play,
      winner,
      toLine < (inOwnThird(winner) ? 10 : NEAR_LINE) ? null : 'clearance',
      anywhere(play, 0, toLine),
    );
  return true;
}

/** What becomes of a ball that a defender has just got to: it goes out, is cleared, breaks loose or stays his. */
export function secondBall(play: Play, winner: Player, high: boolean): void {
  const { ball } = play;
  const { team } = winner;
  // Once the next attack is known, the ball is worked towards that instead.
  if (play.actions.at(-1)?.type === 'claim' || play.cues.some(({ kind }) => kind === 'touch')) return;
  const keeps = happens(play, DUELS.keeps * (1 + owed(team)));
  if (hasTimeToStop(play, 'throw-in') && goesOut(play, winner, keeps)) return;
  const inDanger = ball.x * team.dir < DANGER_X;
  const contested = distance(nearest(team.other.outfield, ball), ball) < 4;
  const cleared = contested && (high || inDanger);
  if (!cleared && keeps && !(contested && happens(play, DUELS.breaksLoose))) return;
  const metres = within(play, inDanger ? DUELS.clearance : DUELS.ricochet);
  const spot = { x: ball.x + metres * team.dir, y: ball.y + anywhere(play, -0.6, 0.6) * metres };
  runLoose(play, keeps ? team : team.other, spot, winner, inDanger || (cleared && inOwnThird(winner)));
}
