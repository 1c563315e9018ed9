import type { SKRSContext2D } from '@napi-rs/canvas';
import { PICTURE_HEIGHT, PICTURE_WIDTH, type PicturedTie, type TiesPicture } from '../picture.ts';
import { paintClubLine } from './club-line.ts';
import { HEADING_BOTTOM, MARGIN } from './frame.ts';
import { COLOURS, colourOf, paintShape, slanted } from './shapes.ts';
import { write } from './text.ts';

const CENTRE = PICTURE_WIDTH / 2;
const ROOM = PICTURE_HEIGHT - 22 - HEADING_BOTTOM;
const TALLEST_ROW = 200;
const HALF_SCORE = 96;

function paintTie(
  context: SKRSContext2D,
  { clubs, score, note, beaten }: PicturedTie,
  y: number,
  height: number,
): void {
  const band = (from: number, to: number): string =>
    slanted(CENTRE + from, CENTRE + to, y - height / 2 + 3, y + height / 2 - 3);
  for (const [side, way] of [-1, 1].entries()) {
    const half = band(way * HALF_SCORE, way * (CENTRE - MARGIN));
    paintShape(context, { d: half, fill: COLOURS.surface });
    if (!beaten[side]) paintShape(context, { d: half, fill: colourOf(clubs[side]), opacity: 0.26 });
    context.globalAlpha = beaten[side] ? 0.6 : 1;
    const line = { from: CENTRE + way * (HALF_SCORE + 20), to: CENTRE + way * (CENTRE - MARGIN - 20), y, height };
    paintClubLine(context, clubs[side], line);
    context.globalAlpha = 1;
  }
  paintShape(context, { d: band(-HALF_SCORE, HALF_SCORE), fill: COLOURS.line });
  const size = Math.min((note ? 0.52 : 0.72) * height, 96);
  const noteSize = Math.min(0.36 * height, 32);
  const centred = { align: 'center', width: 2 * HALF_SCORE - 18 } as const;
  write(context, score, CENTRE, note ? y - 0.5 * noteSize : y, {
    ...centred,
    face: 'display',
    size,
    colour: COLOURS.ink,
  });
  write(context, note, CENTRE - 3, y + 0.46 * size, {
    ...centred,
    face: 'body',
    size: noteSize,
    colour: COLOURS.accent,
  });
}

export function paintTies(context: SKRSContext2D, { ties }: TiesPicture): void {
  const height = Math.min(TALLEST_ROW, ROOM / ties.length);
  const top = HEADING_BOTTOM + (ROOM - height * ties.length) / 2;
  for (const [index, tie] of ties.entries()) paintTie(context, tie, top + height * (index + 0.5), height);
}
