import type { Kit } from '../../shared/drawings/kits.ts';
import { momentOf } from '../../shared/engine/events.ts';
import type { Pair, Side } from '../../shared/engine/sides.ts';
import type { Scene } from '../../shared/play-by-play/types.ts';
import { Animator, stillFrame } from './animator.ts';
import {
  type Camera,
  cameraOn,
  closeUpScale,
  type Size,
  standsUpright,
  type Viewport,
  wholePitchScale,
} from './camera.ts';
import type { Frame } from './frame.ts';
import { clamp, mix } from './ground.ts';
import type { KnownPlay } from './known-play.ts';
import { paintBall, paintTrails } from './paint-ball.ts';
import { paintGround, paintOffsideLine } from './paint-ground.ts';
import { FONT, type Pen } from './pen.ts';
import { PlayerPainter } from './player-painter.ts';
import { marksOf, type SideMarks } from './side-marks.ts';

export interface Showing {
  known: KnownPlay;
  /** The match moment to draw, with its fraction. Read on every animation frame. */
  moment: () => number;
  /** Real time per match minute, on average. */
  paceMs: number;
  kits: Pair<Kit>;
  viewer: Side;
  /** A close-up follows the ball, and stands the way that it is told to. */
  closeUp?: { upright: boolean };
  /** Hears of every frame. It returns true when words on the page have changed, which a still picture must match. */
  onFrame?: (moment: number, scene: Scene, upright: boolean) => boolean;
}

const STILL_EVERY_MS = 1500;
/** By this long after the clock stops, all that fades or glides has come to rest. */
const SETTLE_MS = 2200;
const CHANCE_ZOOM = 1.45;
/** At faster paces a name would only flicker, except in a chance. */
const NAMES_FROM_PACE_MS = 3000;
/** Beyond this a sharper canvas only costs battery. */
const MAX_PIXEL_RATIO = 2;

/** Runs a canvas, outside React. It draws only while it is on screen and something moves. */
export class Renderer {
  private readonly pen: Pen;
  private readonly animator: Animator;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly sizes = new ResizeObserver(([entry]) => this.resize(entry.contentRect));
  private readonly visibility = new IntersectionObserver((entries) =>
    this.run(entries[entries.length - 1].isIntersecting),
  );
  private size: Size = { width: 0, height: 0 };
  private players: PlayerPainter | null = null;
  private ground: HTMLCanvasElement | null = null;
  private marks: { seq: number; sides: Record<Side, SideMarks> } | null = null;
  private request = 0;
  private shown: { frame: Frame; moment: number; atMs: number } | null = null;
  private seen = { moment: Number.NaN, sinceMs: 0 };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private showing: Showing,
  ) {
    this.pen = canvas.getContext('2d', { alpha: false }) as Pen;
    this.animator = new Animator(showing.known);
    this.sizes.observe(canvas);
    this.visibility.observe(canvas);
    // A canvas does not redraw its text when the font arrives.
    document.fonts.load(`600 1em ${FONT}`).then(
      () => this.repaint(),
      () => {},
    );
  }

  show(next: Showing): void {
    const { kits, viewer } = this.showing;
    this.showing = next;
    this.seen.moment = Number.NaN;
    if (next.kits !== kits || next.viewer !== viewer) this.repaint();
  }

  stop(): void {
    this.run(false);
    this.sizes.disconnect();
    this.visibility.disconnect();
  }

  private get viewport(): Viewport {
    const { viewer, closeUp } = this.showing;
    return { ...this.size, viewer, upright: closeUp?.upright ?? standsUpright(this.size) };
  }

  /** Pixels to a metre, before any zoom. */
  private get scale(): number {
    return this.showing.closeUp ? closeUpScale(this.size) : wholePitchScale(this.viewport);
  }

  private scaleAt(closeness: number): number {
    return this.scale * (this.showing.closeUp ? 1 : mix(1, CHANCE_ZOOM, closeness));
  }

  /** Players are larger than life, so that their numbers can be read. */
  private get radius(): number {
    return clamp(this.scale * 1.5, Math.min(9.5, this.scale * 2.6), 24);
  }

  private run(onScreen: boolean): void {
    cancelAnimationFrame(this.request);
    const tick = (nowMs: number): void => {
      this.request = requestAnimationFrame(tick);
      if (this.size.width > 0 && this.size.height > 0) this.draw(nowMs);
    };
    if (onScreen) this.request = requestAnimationFrame(tick);
  }

  private resize({ width, height }: DOMRectReadOnly): void {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.size = { width, height };
    this.canvas.width = Math.round(width * ratio);
    this.canvas.height = Math.round(height * ratio);
    this.pen.scale(ratio, ratio);
    Object.assign(this.pen, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
    this.seen.moment = Number.NaN;
    // Sizing a canvas wipes it.
    this.repaint();
  }

  private repaint(): void {
    this.players = null;
    this.ground = null;
    if (this.size.width === 0 || this.size.height === 0) return;
    const moment = this.shown?.moment ?? this.showing.moment();
    this.paint(this.shown?.frame ?? stillFrame(this.showing.known, moment, this.radius / this.scale), moment);
  }

  private draw(nowMs: number): void {
    const { known, paceMs, onFrame } = this.showing;
    const moment = this.showing.moment();
    if (moment !== this.seen.moment) this.seen = { moment, sinceMs: nowMs };
    const { shown } = this;
    if (shown?.moment === moment && nowMs - this.seen.sinceMs > SETTLE_MS) {
      shown.atMs = nowMs;
      return;
    }
    const elapsedMs = Math.max(1, nowMs - (shown?.atMs ?? nowMs));
    const radiusMetres = this.radius / this.scaleAt(shown?.frame.closeness ?? 0);
    const moving = this.reducedMotion.matches ? null : this.animator.frame(moment, elapsedMs, paceMs, radiusMetres);
    const news = onFrame?.(moment, moving?.scene ?? known.settledAt(moment).at(moment), this.viewport.upright);
    if (!moving && shown && (shown.moment === moment || (!news && elapsedMs < STILL_EVERY_MS))) return;
    const frame = moving ?? stillFrame(known, moment, radiusMetres, shown?.moment);
    this.paint(frame, moment);
    this.shown = { frame, moment, atMs: nowMs };
  }

  private marksAt(moment: number): Record<Side, SideMarks> {
    const { events } = this.showing.known.record;
    const seq = events.findLastIndex((event) => momentOf(event) <= moment) + 1;
    if (this.marks?.seq !== seq) {
      const past = events.slice(0, seq);
      this.marks = { seq, sides: { home: marksOf(past, 'home'), away: marksOf(past, 'away') } };
    }
    return this.marks.sides;
  }

  /** Most frames have the same ground, which is quicker to copy than to draw. */
  private copyGround(camera: Camera): void {
    const { canvas, pen } = this;
    if (!this.ground) {
      this.ground = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
      const groundPen = this.ground.getContext('2d', { alpha: false }) as Pen;
      groundPen.setTransform(pen.getTransform());
      paintGround(groundPen, this.size, camera, null);
    }
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.ground, 0, 0);
    pen.restore();
  }

  private paint(frame: Frame, moment: number): void {
    const { pen, size, radius } = this;
    const { known, kits, paceMs } = this.showing;
    this.players ??= new PlayerPainter(known.record.teams, kits, radius);
    const camera = cameraOn(frame.focus, this.scaleAt(frame.closeness), this.viewport);
    const marks = this.marksAt(moment);
    if (frame.closeness === 0 && !frame.scored && !this.showing.closeUp) this.copyGround(camera);
    else paintGround(pen, size, camera, frame.scored ? frame.ball : null);
    if (frame.offsideLine !== null) paintOffsideLine(pen, camera, frame.offsideLine);
    this.players.paintUnder(pen, camera, frame, marks);
    paintTrails(pen, camera, frame.trails, radius, this.players.tints);
    this.players.paint(pen, camera, frame, marks);
    if (paceMs >= NAMES_FROM_PACE_MS || frame.closeness > 0.5) this.players.paintName(pen, camera, frame, size);
    paintBall(pen, camera, frame.ball, radius);
  }
}
