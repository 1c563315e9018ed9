import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Drawing, oval } from '../../../shared/drawings/drawing.ts';
import { type Fact, type Heading, PICTURE_WIDTH } from '../picture.ts';
import { box, COLOURS, paintDrawing, paintShape } from './shapes.ts';
import { type TextStyle, widthOf, write, writeName } from './text.ts';

export const MARGIN = 36;
export const HEADING_BOTTOM = 92;
const LOGO_WIDTH = 176;
const GAP = 22;

/** As in client/public/icon.svg. */
const LOGO: Drawing = {
  box: [0, 0, 32, 32],
  shapes: [
    { d: 'M7 0h18a7 7 0 017 7v18a7 7 0 01-7 7H7a7 7 0 01-7-7V7a7 7 0 017-7Z', fill: COLOURS.accent },
    { d: 'M8 7h8a9 9 0 0 1 0 18H8Z', stroke: COLOURS.night, strokeWidth: 3.5 },
    { d: oval(15.5, 16, 2.75), fill: COLOURS.night },
  ],
};

export function paintHeading(context: SKRSContext2D, { title, subtitle }: Heading): void {
  const y = HEADING_BOTTOM / 2 + 2;
  const right = PICTURE_WIDTH - MARGIN;
  const room = right - LOGO_WIDTH - 2 * GAP - MARGIN;
  const subtitleStyle: TextStyle = { face: 'body', size: 38, colour: COLOURS.accent, width: 0.62 * room };
  const width = room - Math.min(widthOf(context, subtitle, subtitleStyle), 0.62 * room);
  paintShape(context, { d: box(0, PICTURE_WIDTH, 0, HEADING_BOTTOM), fill: COLOURS.night });
  const taken = write(context, title, MARGIN, y, { face: 'display', size: 54, colour: COLOURS.ink, width });
  write(context, subtitle, MARGIN + taken + GAP, y + 5, subtitleStyle);
  paintDrawing(context, LOGO, right - LOGO_WIDTH + 21, y, 42);
  write(context, 'DUGOUT', right, y, { face: 'display', size: 42, colour: COLOURS.ink, align: 'right' });
}

/** Side by side, each as wide as it needs. The last has what is left. */
export function paintFacts(context: SKRSContext2D, facts: readonly Fact[], left: number, y: number): void {
  let x = left;
  for (const { label, value } of facts) {
    const width = PICTURE_WIDTH - MARGIN - x;
    const above = write(context, label.toUpperCase(), x, y, { face: 'body', size: 30, colour: COLOURS.soft, width });
    const style = { face: 'display', size: 56, colour: COLOURS.ink, align: 'left', width } as const;
    writeName(context, value, x, y + 54, style);
    x += Math.max(above, widthOf(context, value, style)) + 2 * GAP;
  }
}
