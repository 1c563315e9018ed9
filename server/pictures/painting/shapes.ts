import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { crestDrawing } from '../../../shared/drawings/crest.ts';
import type { Drawing, Shape } from '../../../shared/drawings/drawing.ts';
import { kitsOf } from '../../../shared/drawings/kits.ts';
import type { Identity } from '../../../shared/squad/identity.ts';

/** The page's dark theme. */
export const COLOURS = {
  night: '#0a1218',
  surface: '#16222c',
  line: '#293844',
  ink: '#f2f6f8',
  soft: '#a4b4c0',
  accent: '#d4f938',
  gold: '#ffcf24',
  good: '#63dd8f',
  bad: '#ff6b61',
  redCard: '#e5322d',
};

/** How far a slanted edge leans for each pixel of its height. It is the lean of the italic letters. */
export const SLANT = 0.125;

export function paintShape(context: SKRSContext2D, shape: Shape): void {
  const { d, fill, stroke, strokeWidth = 1, opacity = 1, clip, across } = shape;
  const path = new Path2D(d);
  context.save();
  if (across) context.transform(across[0], 0, 0, 1, across[1], 0);
  if (clip) context.clip(new Path2D(clip));
  Object.assign(context, { globalAlpha: context.globalAlpha * opacity, lineCap: 'round', lineJoin: 'round' });
  if (fill) Object.assign(context, { fillStyle: fill }).fill(path);
  if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth: strokeWidth }).stroke(path);
  context.restore();
}

/** Centred on the point. */
export function paintDrawing(
  context: SKRSContext2D,
  { box, shapes }: Drawing,
  x: number,
  y: number,
  height: number,
): void {
  const scale = height / box[3];
  context.save();
  context.transform(scale, 0, 0, scale, x - scale * (box[0] + box[2] / 2), y - scale * (box[1] + box[3] / 2));
  for (const shape of shapes) paintShape(context, shape);
  context.restore();
}

export function paintCrest(context: SKRSContext2D, club: Identity, x: number, y: number, size: number): void {
  paintDrawing(context, crestDrawing(club), x, y, size);
}

/** A parallelogram's path. `left` and `right` are where its edges are half-way down. */
export function slanted(left: number, right: number, top: number, bottom: number): string {
  const lean = (SLANT * (bottom - top)) / 2;
  return `M${left + lean} ${top}H${right + lean}L${right - lean} ${bottom}H${left - lean}Z`;
}

export function box(left: number, right: number, top: number, bottom: number): string {
  return `M${left} ${top}H${right}V${bottom}H${left}Z`;
}

/** The one colour that stands for a club on a dark ground. */
export function colourOf(club: Identity): string {
  return kitsOf([club, club])[0].onDark;
}
