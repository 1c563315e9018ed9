import type { SKRSContext2D } from '@napi-rs/canvas';
import { oval } from '../../../shared/drawings/drawing.ts';
import { type EntrantsPicture, PICTURE_HEIGHT, PICTURE_WIDTH } from '../picture.ts';
import { HEADING_BOTTOM, MARGIN } from './frame.ts';
import { COLOURS, colourOf, paintCrest, paintShape, slanted } from './shapes.ts';
import { write, writeName } from './text.ts';

const MOST_IN_ONE_ROW = 4;
const GAP = 12;

export function paintEntrants(context: SKRSContext2D, { places }: EntrantsPicture): void {
  const rows = places.length > MOST_IN_ONE_ROW ? 2 : 1;
  const across = Math.ceil(places.length / rows);
  const width = (PICTURE_WIDTH - 2 * MARGIN) / across;
  const height = (PICTURE_HEIGHT - MARGIN - HEADING_BOTTOM) / rows;
  const crest = Math.min(0.46 * height, 0.66 * width);
  for (const [index, club] of places.entries()) {
    const x = MARGIN + width * ((index % across) + 0.5);
    const top = HEADING_BOTTOM + GAP + height * Math.floor(index / across);
    const d = slanted(x - (width - GAP) / 2, x + (width - GAP) / 2, top, top + height - GAP);
    const text = {
      face: 'display',
      size: crest / 6 + 22,
      colour: COLOURS.ink,
      align: 'center',
      width: width - 3 * GAP,
    } as const;
    paintShape(context, { d, fill: COLOURS.surface });
    if (club) {
      paintShape(context, { d, fill: colourOf(club), opacity: 0.3 });
      paintCrest(context, club, x + 0.022 * height, top + 0.3 * height, crest);
      writeName(context, club.name, x - 0.024 * height, top + 0.67 * height, text);
      const manager = { ...text, face: 'body', size: 0.8 * text.size, colour: COLOURS.accent } as const;
      write(context, club.manager ?? '', x - 0.045 * height, top + 0.85 * height, manager);
    } else {
      const y = top + (height - GAP) / 2;
      const arm = crest / 6;
      const plus = `${oval(x, y, 0.4 * crest)}M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;
      paintShape(context, { d: plus, stroke: COLOURS.soft, strokeWidth: 6, opacity: 0.45 });
    }
  }
}
