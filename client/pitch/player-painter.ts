import type { Kit } from '../../shared/drawings/kits.ts';
import { indexOfSide, type Pair, SIDES, type Side } from '../../shared/engine/sides.ts';
import type { ListedTeam } from '../../shared/view/record.ts';
import { shortName } from '../../shared/view/short-name.ts';
import { type Camera, project, type Size } from './camera.ts';
import { type Figure, type Frame, findFigure } from './frame.ts';
import { clamp, distance, LENGTH, type Point, towards } from './ground.ts';
import { ACCENT, disc, FONT, line, NIGHT, type Pen, stroke, YELLOW } from './pen.ts';
import type { SideMarks } from './side-marks.ts';
import { discKit, keeperKits, tintOf } from './strips.ts';

/** A sprite's half width, in radii: the disc and its shadow. */
const SPRITE_RADII = 1.3;
const SPRITE_PIXEL_RATIO = 2;
/** In metres a second: a run leaves a streak from the first speed, which is longest at the second. */
const RUN = { from: 4.5, full: 7.5 };

/** In metres: neighbours in a line are joined up to the first gap, and no longer at the second. */
const LINK = { whole: 16, broken: 24 };

/** Draws both teams. Each shirt and name is drawn once and then copied, since text is slow to draw. */
export class PlayerPainter {
  readonly tints: Record<Side, string>;
  private readonly outfield: Pair<Kit>;
  private readonly keepers: Pair<Kit>;
  private readonly sprites = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly teams: Pair<ListedTeam>,
    kits: Pair<Kit>,
    /** A player's, in pixels. */
    readonly radius: number,
  ) {
    this.outfield = [discKit(kits[0]), discKit(kits[1])];
    this.keepers = keeperKits(kits);
    this.tints = { home: tintOf(kits[0]), away: tintOf(kits[1]) };
  }

  /** What lies on the grass: the lines of the defending side, and the streaks behind those who are running. */
  paintUnder(pen: Pen, camera: Camera, frame: Frame, marks: Record<Side, SideMarks>): void {
    for (const side of SIDES) {
      const strength = 0.3 * frame.defending[side] * (1 - frame.closeness);
      if (strength < 0.02) continue;
      for (const unit of marks[side].units) {
        const figures = unit.flatMap((player) => findFigure(frame.figures, { side, player }) ?? []);
        for (let index = 1; index < figures.length; index++) {
          const [from, to] = [figures[index - 1], figures[index]];
          pen.globalAlpha = strength * clamp((LINK.broken - distance(from, to)) / (LINK.broken - LINK.whole), 0, 1);
          line(pen, [project(camera, from), project(camera, to)], this.tints[side], this.radius * 0.45);
        }
      }
    }
    for (const figure of frame.figures) {
      const { x, y } = figure.velocity;
      const effort = clamp((Math.hypot(x, y) - RUN.from) / (RUN.full - RUN.from), 0, 1);
      if (effort === 0) continue;
      const at = project(camera, figure);
      const behind = project(camera, { x: figure.x - x, y: figure.y - y });
      const tail = towards(at, behind, (this.radius * (1.5 + 2.5 * effort)) / distance(at, behind));
      const wide = 0.7 / (1.5 + 2.5 * effort);
      const [across, down] = [(tail.y - at.y) * wide, (at.x - tail.x) * wide];
      pen.globalAlpha = 0.45 * effort * figure.presence;
      pen.beginPath();
      pen.moveTo(at.x + across, at.y + down);
      pen.lineTo(tail.x, tail.y);
      pen.lineTo(at.x - across, at.y - down);
      pen.fillStyle = this.tints[figure.side];
      pen.fill();
    }
    pen.globalAlpha = 1;
  }

  /** The player on the ball is ringed, and drawn over the rest. */
  paint(pen: Pen, camera: Camera, frame: Frame, marks: Record<Side, SideMarks>): void {
    const { onBall, figures } = frame;
    const half = this.radius * SPRITE_RADII;
    for (const figure of onBall ? [...figures.filter((other) => other !== onBall), onBall] : figures) {
      const at = project(camera, figure);
      pen.globalAlpha = figure.presence;
      if (figure.pose === 'diving') this.paintDive(pen, camera, figure, frame.ball);
      if (figure === onBall) {
        disc(pen, at, this.radius * 1.35, `${ACCENT}40`);
        stroke(pen, ACCENT, Math.max(1.5, this.radius * 0.13));
      }
      const tall = figure.pose === 'down' ? 0.62 * half : half;
      pen.drawImage(this.spriteOf(figure), at.x - half, at.y - tall, 2 * half, 2 * tall);
      if (!marks[figure.side].booked.includes(figure.player)) continue;
      pen.fillStyle = YELLOW;
      pen.fillRect(at.x + this.radius * 0.6, at.y - this.radius * 1.2, this.radius * 0.5, this.radius * 0.7);
    }
    pen.globalAlpha = 1;
  }

  /** Above the player, or behind him where he attacks up the screen, so that it hides neither the ball nor his way. */
  paintName(pen: Pen, camera: Camera, { onBall }: Frame, { width, height }: Size): void {
    if (!onBall) return;
    const size = this.nameSize;
    const label = this.labelOf(onBall);
    const [half, tall] = [label.width / SPRITE_PIXEL_RATIO / 2, label.height / SPRITE_PIXEL_RATIO / 2];
    const at = project(camera, onBall);
    const offset = this.radius * 1.6 + size * 0.7;
    const attacksUp = camera.matrix[1] * (onBall.side === 'home' ? 1 : -1) < 0;
    const below = at.y < offset + size || (attacksUp && at.y < height - offset - size);
    const [x, y] = [clamp(at.x, half, width - half), at.y + (below ? offset : -offset)];
    pen.drawImage(label, x - half, y - tall, 2 * half, 2 * tall);
  }

  private get nameSize(): number {
    return Math.max(12, this.radius * 1.05);
  }

  private labelOf({ side, player }: Figure): HTMLCanvasElement {
    const key = `name ${side} ${player}`;
    const known = this.sprites.get(key);
    if (known) return known;
    const name = shortName(this.teams[indexOfSide(side)].players, player).toUpperCase();
    const size = this.nameSize * SPRITE_PIXEL_RATIO;
    const label = document.createElement('canvas');
    const pen = label.getContext('2d') as Pen;
    const font = `600 ${size}px ${FONT}`;
    pen.font = font;
    // Sizing a canvas forgets its font.
    label.width = Math.ceil(Math.min(pen.measureText(name).width, size * 8) + size * 0.7);
    label.height = Math.ceil(size * 1.3);
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', fillStyle: `${NIGHT}c8` });
    pen.fillRect(0, 0, label.width, label.height);
    pen.fillStyle = '#fff';
    pen.fillText(name, label.width / 2, label.height / 2, size * 8);
    this.sprites.set(key, label);
    return label;
  }

  /** A goalkeeper stretches across his goal, the way that he is moving or else towards the ball. */
  private paintDive(pen: Pen, camera: Camera, figure: Figure, ball: Point): void {
    const across = Math.sign(2 * figure.velocity.y + clamp(ball.y - figure.y, -1, 1)) || 1;
    const at = project(camera, figure);
    const ahead = project(camera, { x: figure.x + (figure.x > LENGTH / 2 ? -0.3 : 0.3), y: figure.y + across });
    const reach = (radii: number): Point => towards(at, ahead, (radii * this.radius) / distance(at, ahead));
    const { shirt } = this.kitOf(figure);
    line(pen, [reach(-1.5), at], shirt, this.radius * 1.1);
    const hands = reach(1.8);
    for (const way of [-0.22, 0.22]) {
      const glove = { x: hands.x + (hands.y - at.y) * way, y: hands.y - (hands.x - at.x) * way };
      line(pen, [at, glove], shirt, this.radius * 0.4);
      disc(pen, glove, this.radius * 0.28, '#fff');
    }
  }

  private kitOf({ side, keeper }: Figure): Kit {
    return (keeper ? this.keepers : this.outfield)[indexOfSide(side)];
  }

  private spriteOf(figure: Figure): HTMLCanvasElement {
    const key = `${figure.side} ${figure.index} ${figure.keeper}`;
    const known = this.sprites.get(key);
    if (known) return known;
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = Math.ceil(2 * this.radius * SPRITE_RADII * SPRITE_PIXEL_RATIO);
    const radius = sprite.width / (2 * SPRITE_RADII);
    const pen = sprite.getContext('2d') as Pen;
    const kit = this.kitOf(figure);
    pen.translate(sprite.width / 2, sprite.height / 2);
    disc(pen, { x: radius * 0.06, y: radius * 0.16 }, radius * 1.06, '#00000058');
    disc(pen, { x: 0, y: 0 }, radius * 0.93, kit.shirt);
    stroke(pen, kit.trim, radius * 0.14);
    pen.font = `600 ${radius * 1.35}px ${FONT}`;
    pen.textAlign = 'center';
    pen.fillStyle = kit.text;
    pen.fillText(String(this.teams[indexOfSide(figure.side)].players[figure.index].number), 0, radius * 0.47);
    this.sprites.set(key, sprite);
    return sprite;
  }
}
