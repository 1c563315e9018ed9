import type { SKRSContext2D } from '@napi-rs/canvas';
import { PICTURE_HEIGHT, PICTURE_WIDTH, type PicturedRow, type TablePicture } from '../picture.ts';
import { paintClubLine } from './club-line.ts';
import { HEADING_BOTTOM, MARGIN } from './frame.ts';
import { COLOURS, colourOf, paintShape, slanted } from './shapes.ts';
import { write } from './text.ts';

const TOP = HEADING_BOTTOM + 38;
const BOTTOM = PICTURE_HEIGHT - 18;
const TALLEST_ROW = 120;
const BETWEEN_COLUMNS = 28;
const ZONES = { top: COLOURS.accent, bottom: COLOURS.bad };

interface Layout {
  left: number;
  right: number;
  height: number;
  /** The middle of each figure's column. */
  figuresAt: number[];
  mostPoints: number;
}

function paintClimb(context: SKRSContext2D, climb: number, x: number, y: number): void {
  if (climb === 0) return;
  const tip = 7 * Math.sign(climb);
  paintShape(context, { d: `M${x} ${y - tip}l9 ${2 * tip}h-18Z`, fill: climb > 0 ? COLOURS.good : COLOURS.bad });
}

function paintRow(context: SKRSContext2D, row: PicturedRow, y: number, layout: Layout): void {
  const { place, zone, climb, club, points, figures } = row;
  const { left, right, height, figuresAt, mostPoints } = layout;
  const band = (from: number, to: number): string => slanted(from, to, y - height / 2 + 2, y + height / 2 - 2);
  const size = Math.min(0.45 * height + 12, (right - left) / 15, 56);
  const placeEnd = left + 1.4 * size;
  const barEnd = placeEnd + ((right - placeEnd) * points) / mostPoints;
  paintShape(context, { d: band(left, right), fill: COLOURS.surface });
  paintShape(context, { d: band(placeEnd, barEnd), fill: colourOf(club), opacity: 0.24 });
  paintShape(context, { d: band(left, placeEnd), fill: zone ? ZONES[zone] : COLOURS.line });
  const figure = { face: 'display', size, colour: COLOURS.ink, align: 'center' } as const;
  write(context, String(place), (left + placeEnd) / 2 - 1, y, {
    ...figure,
    colour: zone ? COLOURS.night : COLOURS.ink,
  });
  paintClimb(context, climb, placeEnd + 17, y);
  paintClubLine(context, club, { from: placeEnd + 32, to: figuresAt[0] - 32, y, height });
  for (const [index, text] of figures.entries()) {
    const isPoints = index === figures.length - 1;
    const style = isPoints
      ? { ...figure, size: 1.12 * size }
      : ({ ...figure, face: 'body', size: 0.9 * size, colour: COLOURS.soft } as const);
    write(context, text, figuresAt[index], y, { ...style, width: figuresAt[1] - figuresAt[0] - 4 });
  }
}

export function paintTable(context: SKRSContext2D, { headings, columns }: TablePicture): void {
  const width = (PICTURE_WIDTH - 2 * MARGIN - BETWEEN_COLUMNS * (columns.length - 1)) / columns.length;
  const count = Math.max(...columns.map(({ rows }) => rows.length));
  const height = Math.min(TALLEST_ROW, (BOTTOM - TOP) / count);
  const top = TOP + (BOTTOM - TOP - height * count) / 2;
  const step = columns.length > 1 ? 58 : 76;
  const mostPoints = Math.max(1, ...columns.flatMap(({ rows }) => rows.map(({ points }) => points)));
  for (const [column, { name, rows }] of columns.entries()) {
    const left = MARGIN + column * (width + BETWEEN_COLUMNS);
    const right = left + width;
    const figuresAt = headings.map((_, index) => right - 8 - step * (headings.length - index - 0.5));
    const label = { face: 'body', size: 28, colour: COLOURS.soft } as const;
    write(context, name.toUpperCase(), left + 6, top - 20, { ...label, size: 34, colour: COLOURS.ink });
    for (const [index, heading] of headings.entries()) {
      write(context, heading, figuresAt[index] + 4, top - 18, { ...label, align: 'center' });
    }
    for (const [index, row] of rows.entries()) {
      paintRow(context, row, top + height * (index + 0.5), { left, right, height, figuresAt, mostPoints });
    }
  }
}
