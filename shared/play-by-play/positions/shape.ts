import { clamp } from '../../engine/contest.ts';
import { ATTACKS_BOX, COVERS, CROSSES, DRIBBLES, HOLDS_BACK, STAYS_UP } from '../../tactics/traits.ts';
import { HALF_LENGTH, HALF_WIDTH, signOf } from '../geometry.ts';
import { RUNNING, SHAPE } from '../numbers.ts';
import { type Play, type Team, withBall, withoutBall } from '../state.ts';
import type { Point } from '../types.ts';

// A side's stations, moved as one block to follow the ball. Runs, marking and pressing all start from here.

const TOUCHLINE = HALF_WIDTH - 1.5;

/** Whether the attack is in the final third, or is about to be. */
function isAdvanced({ touch, cues }: Play): boolean {
  return touch?.stage === 'advanced' || cues.some((cue) => cue.kind === 'touch' && cue.touch.stage === 'advanced');
}

/** `line` is the offside line, which nobody's place is beyond. */
export function takeAttackingShape(play: Play, team: Team, focus: Point, line: number, pace: number): void {
  const { base, slope, highest, follows } = SHAPE.withBall;
  const { dir } = team;
  const ballX = focus.x * dir;
  const ballY = focus.y * dir;
  const back = Math.min(highest, base + slope * (ballX + HALF_LENGTH)) - HALF_LENGTH;
  const pushUp = isAdvanced(play) ? SHAPE.pushUp : 0;
  for (const player of team.outfield) {
    const { depth, across, unit } = player.fielded.withBall;
    const urge = withBall(player, HOLDS_BACK) ? -SHAPE.holdsBack : withBall(player, ATTACKS_BOX) ? SHAPE.attacksBox : 0;
    // Full-backs push on, and the more so on the side of the ball.
    const flank = unit === 'full-back' ? SHAPE.fullBacks * (1 + (across * ballY) / 500) : 0;
    const central = unit !== 'full-back' && unit !== 'wide' && unit !== 'centre-back';
    const worksFlanks = central && withBall(player, unit === 'striker' ? DRIBBLES : CROSSES);
    const shift = ballY * follows * (worksFlanks ? SHAPE.roams : 1);
    const roam = unit === 'centre-back' ? 0.5 : 1;
    // Midfield follows an attack further than the back line does.
    const support =
      unit === 'centre-back' || withBall(player, HOLDS_BACK) ? 0 : SHAPE.support * clamp(ballX + 5, 0, 40);
    const x = back + depth + flank + Math.max(support, pushUp) + urge + player.driftX * roam;
    player.targetX = Math.min(x, line - 0.8, HALF_LENGTH - 7) * dir;
    player.targetY = clamp(across + shift + player.driftY * roam, -TOUCHLINE, TOUCHLINE) * dir;
    player.withinS = player.x * dir > line ? 1.5 : RUNNING.settleS;
    // Anybody but a centre-back may turn out to be the shooter, so nobody is left far behind.
    const leftBehind = pushUp > 0 && unit !== 'centre-back' && player.x * dir < SHAPE.leftBehind;
    player.pace = leftBehind ? RUNNING.burst : pace;
  }
}

export function takeDefendingShape({ touch }: Play, team: Team, focus: Point, pace: number): void {
  const { base, slope, highest, follows } = SHAPE.withoutBall;
  const { dir } = team;
  const ballX = focus.x * dir;
  const ballY = focus.y * dir;
  const fromGoal = ballX + HALF_LENGTH;
  const back =
    Math.min(highest, base + slope * fromGoal) + (touch ? (touch.highLine ? 1 : -1) * SHAPE.highLine : 0) - HALF_LENGTH;
  // Near its own goal a side is packed more tightly, both ways.
  const squeeze = clamp(0.55 + fromGoal / 100, 0.65, 1);
  const deepest = 4.5 - HALF_LENGTH;
  for (const player of team.outfield) {
    const { depth, across, unit } = player.fielded.withoutBall;
    const inLine = unit === 'centre-back' || unit === 'full-back';
    const staysUp = withoutBall(player, STAYS_UP);
    let x = back + depth * (staysUp ? 1.15 : squeeze) + (inLine ? 0 : player.driftX * 0.7);
    // The back line stays in its own half, where it can play offside, and goal-side of the ball.
    if (inLine) x = Math.min(x, unit === 'full-back' ? 8 : 0, ballX - (withoutBall(player, COVERS) ? 6 : 2));
    player.targetX = Math.max(x, deepest) * dir;
    player.targetY =
      clamp((across + ballY * follows) * (0.3 + 0.7 * squeeze) + player.driftY * 0.5, -TOUCHLINE, TOUCHLINE) * dir;
    player.withinS = inLine ? 0.75 * RUNNING.settleS : RUNNING.settleS;
    const recovers = !staysUp && player.x * dir > ballX && pace > RUNNING.jog;
    player.pace = !recovers ? pace : unit === 'central' || unit === 'attacking' ? RUNNING.run : RUNNING.recover;
  }
}

/** Moves apart any two team-mates who have been sent to nearly the same spot. */
export function spreadOut({ outfield }: Team, apart: number): void {
  for (let first = 0; first < outfield.length; first++)
    for (let second = first + 1; second < outfield.length; second++) {
      const one = outfield[first];
      const other = outfield[second];
      const x = other.targetX - one.targetX;
      const y = other.targetY - one.targetY;
      if (x * x + y * y >= apart * apart) continue;
      // Only across the pitch, which breaks no line and puts nobody offside.
      const push = (signOf(y) * Math.sqrt(apart * apart - x * x) - y) / 2;
      one.targetY = clamp(one.targetY - push, -TOUCHLINE, TOUCHLINE);
      other.targetY = clamp(other.targetY + push, -TOUCHLINE, TOUCHLINE);
    }
}
