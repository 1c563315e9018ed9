import type { Action, PlacedPlayer, PlayByPlay, Scene } from '../../shared/play-by-play/types.ts';
import { flightsBetween, isShot, MOVEMENT_GAP_MS, type Movement, nextMovement } from './ball-movements.ts';
import { type Ball, ballIn, type Figure, findFigure, forwardsOf, type Trail } from './frame.ts';
import { clamp, distance, LENGTH, type Point, smoothing, towards, WIDTH } from './ground.ts';

const TRAIL_MS = { pass: 1100, shot: 2000 };
const SLIP_MS = 55;
const TURN_MS = 70;
/** A player this near to where a flight ends has the ball next. */
const REACH_METRES = 1.6;
/** A receiver is ringed once the ball is this near his feet. Any sooner, the ring draws the eye away from the ball. */
const RING_METRES = 5;
const NOWHERE: Point = { x: 0, y: 0 };

/** Where a movement leaves the ball: with a player, wherever he is drawn, or else on a spot. */
interface Rest {
  player: Pick<PlacedPlayer, 'side' | 'player'> | null;
  spot: Point;
}

function restAfter({ side, type, receiver, to, end }: Action, play: PlayByPlay): Rest {
  const spot = side === 'home' || type === 'shootout-kick' ? to : { x: LENGTH - to.x, y: WIDTH - to.y };
  if (receiver) return { player: { side, player: receiver }, spot };
  const { players, inPlay } = play.at(end);
  return { player: players.find((player) => inPlay && distance(player, spot) < REACH_METRES) ?? null, spot };
}

/** Draws the ball from movement to movement, and at the feet of the figure who has it in between. */
export class BallFollower {
  ball: Ball;
  onBall: Figure | null = null;
  trails: Trail[] = [];
  private movement: Movement | null = null;
  private rest: Rest;
  /** Flights before this moment have been shown. */
  private shownTo: number;
  private sinceLastMs = MOVEMENT_GAP_MS;
  /** What the ball is following, and how far it is from that after a change. The gap fades away. */
  private following: unknown = null;
  private slip = NOWHERE;
  /** From a figure to the ball at his feet, at most 1 long. */
  private facing = NOWHERE;

  constructor(scene: Scene, moment: number) {
    this.ball = ballIn(scene);
    this.rest = { player: scene.carrier, spot: scene.ball };
    this.shownTo = moment;
  }

  /** `feetMetres` is how far from a figure's centre the ball is drawn, since figures are larger than life. */
  follow(
    play: PlayByPlay,
    { scene, figures, speed }: { scene: Scene; figures: Figure[]; speed: number },
    moment: number,
    elapsedMs: number,
    feetMetres: number,
  ): void {
    this.sinceLastMs += elapsedMs;
    this.fadeTrails(elapsedMs);
    let flights = flightsBetween(play, this.shownTo, moment + (speed * MOVEMENT_GAP_MS) / 1000 + 0.01);
    const next = nextMovement(flights, moment, speed, this.movement, this.sinceLastMs);
    if (next) {
      this.begin(next, play);
      flights = flights.filter((flight) => flight.moment >= this.shownTo);
    }
    const { movement } = this;
    const flying = movement !== null && moment < movement.end;
    const waiting = flights.some((flight) => flight.moment <= moment);
    if (!flying && !waiting) this.rest = { player: scene.carrier, spot: scene.ball };
    const holder = findFigure(figures, this.rest.player);
    this.turn(scene, holder, elapsedMs);
    const rest = holder
      ? { x: holder.x + this.facing.x * feetMetres, y: holder.y + this.facing.y * feetMetres }
      : this.rest.spot;

    const trail = this.trails[this.trails.length - 1];
    let target: Ball = { ...rest, height: holder || waiting ? 0 : scene.ballHeight };
    if (flying && movement.exact) target = ballIn(scene);
    else if (flying && trail) {
      const share = (moment - movement.start) / (movement.end - movement.start);
      const peak = movement.high ? clamp(distance(trail.from, rest) / 7, 1, 6) : 0;
      target = { ...towards(trail.from, rest, share * (1.4 - 0.4 * share)), height: 4 * share * (1 - share) * peak };
    }
    this.moveTo(target, flying ? movement : holder && `${holder.side} ${holder.player}`, elapsedMs);
    if (movement && trail)
      Object.assign(trail, { to: this.ball, peak: Math.max(trail.peak, target.height), strength: 1 });
    // Who will get a pass that is cut out, or a shot, is not told before the ball gets there.
    const secret = flying && !movement.last.receiver;
    this.onBall = secret || distance(this.ball, rest) > RING_METRES ? null : holder;
    if (!flying) this.movement = null;
  }

  private begin(movement: Movement, play: PlayByPlay): void {
    const { last } = movement;
    this.movement = movement;
    this.rest = restAfter(last, play);
    this.shownTo = last.moment + 1e-6;
    this.sinceLastMs = 0;
    this.trails.push({ from: this.ball, to: this.ball, peak: 0, side: last.side, shot: isShot(last), strength: 1 });
  }

  private fadeTrails(elapsedMs: number): void {
    for (const trail of this.trails) trail.strength -= elapsedMs / (trail.shot ? TRAIL_MS.shot : TRAIL_MS.pass);
    this.trails = this.trails.filter(({ strength }) => strength > 0);
  }

  /** A ball that arrives stays on the side that it came from, and is then turned the way that its player attacks. */
  private turn(scene: Scene, holder: Figure | null, elapsedMs: number): void {
    if (!holder) return;
    const ball = this.movement ? this.ball : scene.ball;
    const [x, y] =
      this.movement || !scene.inPlay
        ? [ball.x - holder.x, ball.y - holder.y]
        : [holder.velocity.x + 2 * forwardsOf(holder, scene), holder.velocity.y];
    const length = Math.hypot(x, y) || 1;
    this.facing = towards(this.facing, { x: x / length, y: y / length }, smoothing(elapsedMs, TURN_MS));
  }

  private moveTo(target: Ball, following: unknown, elapsedMs: number): void {
    if (following !== this.following) this.slip = { x: this.ball.x - target.x, y: this.ball.y - target.y };
    this.following = following;
    this.slip = towards(this.slip, NOWHERE, smoothing(elapsedMs, SLIP_MS));
    this.ball = { x: target.x + this.slip.x, y: target.y + this.slip.y, height: target.height };
  }
}
