import type { SKRSContext2D } from '@napi-rs/canvas';
import { oval } from '../../../shared/drawings/drawing.ts';
import { type Kit, kitsOf } from '../../../shared/drawings/kits.ts';
import type { Pair } from '../../../shared/engine/sides.ts';
import {
  type FixturePicture,
  PICTURE_HEIGHT,
  PICTURE_WIDTH,
  type PicturedClub,
  type ResultPicture,
  type Statistic,
} from '../picture.ts';
import { HEADING_BOTTOM, MARGIN } from './frame.ts';
import { paintScorers } from './scorers.ts';
import { COLOURS, paintCrest, paintShape, SLANT, slanted } from './shapes.ts';
import { type TextStyle, write, writeName } from './text.ts';

const CENTRE = PICTURE_WIDTH / 2;
/** From the centre: the inner edge of a club's panel, and its middle. */
const EDGE = 180;
const MIDDLE = 400;
const RESULT_BOTTOM = 388;
const FIXTURE_BOTTOM = 530;
const BAR_ROW = 58;
const NO_KIT = { shirt: COLOURS.surface, trim: COLOURS.line, text: COLOURS.soft };

/** `way` is -1 on the left and 1 on the right. */
function paintPanel(
  context: SKRSContext2D,
  way: number,
  club: PicturedClub | null,
  kit: Pick<Kit, 'shirt' | 'trim' | 'text'>,
  bottom: number,
): void {
  const band = (from: number, to: number): string =>
    slanted(CENTRE + way * from, CENTRE + way * to, HEADING_BOTTOM, bottom);
  paintShape(context, { d: band(EDGE, PICTURE_WIDTH), fill: kit.shirt });
  for (let from = EDGE + 60; from < CENTRE + 60; from += 120) {
    paintShape(context, { d: band(from, from + 60), fill: kit.text, opacity: 0.045 });
  }
  paintShape(context, { d: band(EDGE, EDGE + 14), fill: kit.trim });
  const height = bottom - HEADING_BOTTOM;
  const [x, crestY, crestSize] = [CENTRE + way * MIDDLE, HEADING_BOTTOM + 0.3 * height, 0.5 * height];
  const style: Required<TextStyle> = { face: 'display', size: 60, colour: kit.text, align: 'center', width: 350 };
  if (!club) return void write(context, '?', x, HEADING_BOTTOM + height / 2, { ...style, size: 260 });
  paintCrest(context, club, x, crestY, crestSize);
  const nameY = HEADING_BOTTOM + 0.7 * height;
  writeName(context, club.name, x - SLANT * 60, nameY, style);
  write(context, club.manager ?? '', x - SLANT * 100, nameY + 60, { ...style, face: 'body', size: 38, width: 340 });
}

function paintPanels(context: SKRSContext2D, clubs: FixturePicture['clubs'], bottom: number): Pair<Kit> {
  const kits = kitsOf([clubs[0], clubs[1] ?? clubs[0]]);
  paintShape(context, { d: slanted(CENTRE - EDGE, CENTRE + EDGE, HEADING_BOTTOM, bottom), fill: COLOURS.surface });
  paintPanel(context, -1, clubs[0], kits[0], bottom);
  paintPanel(context, 1, clubs[1], clubs[1] ? kits[1] : NO_KIT, bottom);
  return kits;
}

export function paintFixture(context: SKRSContext2D, { clubs, versus, invitation }: FixturePicture): void {
  paintPanels(context, clubs, FIXTURE_BOTTOM);
  const style: TextStyle = { face: 'display', size: 190, colour: COLOURS.ink, align: 'center' };
  write(context, versus.toUpperCase(), CENTRE - 8, (HEADING_BOTTOM + FIXTURE_BOTTOM) / 2, style);
  const call = { ...style, size: 56, colour: COLOURS.accent, width: PICTURE_WIDTH - 2 * MARGIN };
  write(context, invitation.toUpperCase(), CENTRE, (FIXTURE_BOTTOM + PICTURE_HEIGHT) / 2, call);
}

/** Each side's bar grows outwards from the label, and the longer one fills its half. */
function paintStatistic(context: SKRSContext2D, { label, values, texts }: Statistic, kits: Pair<Kit>, y: number): void {
  const [from, to] = [110, CENTRE - MARGIN - 104];
  write(context, label, CENTRE, y, {
    face: 'body',
    size: 36,
    colour: COLOURS.soft,
    align: 'center',
    width: 2 * from - 24,
  });
  for (const [side, way] of [-1, 1].entries()) {
    const bar = (share: number): string =>
      slanted(CENTRE + way * from, CENTRE + way * (from + share * (to - from)), y - 10, y + 10);
    paintShape(context, { d: bar(1), fill: COLOURS.surface });
    paintShape(context, { d: bar(values[side] / (Math.max(...values) || 1)), fill: kits[side].onDark });
    const align = way < 0 ? 'left' : 'right';
    write(context, texts[side], CENTRE + way * (CENTRE - MARGIN), y, {
      face: 'display',
      size: 48,
      colour: COLOURS.ink,
      align,
    });
  }
}

/** A scored kick is a full disc and a missed one a cross, so that colour is not all that tells them apart. */
function paintKicks(context: SKRSContext2D, kicks: readonly boolean[], way: number, y: number): void {
  const step = Math.min(40, (CENTRE - 2 * MARGIN) / kicks.length);
  const first = way < 0 ? MARGIN : PICTURE_WIDTH - MARGIN - step * kicks.length;
  const radius = 0.36 * step;
  for (const [index, scored] of kicks.entries()) {
    const x = first + step * (index + 0.5);
    const arm = 0.75 * radius;
    const cross = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    paintShape(
      context,
      scored ? { d: oval(x, y, radius), fill: COLOURS.good } : { d: cross, stroke: COLOURS.bad, strokeWidth: step / 6 },
    );
  }
}

function paintReds(context: SKRSContext2D, count: number, way: number): void {
  for (let card = 0; card < count; card++) {
    const x = CENTRE + way * (CENTRE - MARGIN - 12 - 22 * card);
    const d = slanted(x - 13, x + 13, HEADING_BOTTOM + 22, HEADING_BOTTOM + 58);
    paintShape(context, { d, fill: COLOURS.redCard, stroke: COLOURS.ink, strokeWidth: 3 });
  }
}

export function paintResult(context: SKRSContext2D, picture: ResultPicture): void {
  const { clubs, status, score, notes, scorers, kicks, reds, statistics } = picture;
  const kits = paintPanels(context, clubs, RESULT_BOTTOM);
  const centred = { align: 'center', width: 2 * EDGE - 44 } as const;
  write(context, status.toUpperCase(), CENTRE + 12, 130, {
    ...centred,
    face: 'body',
    size: 36,
    colour: COLOURS.accent,
  });
  write(context, score.join('–'), CENTRE - 4, 242, { ...centred, face: 'display', size: 190, colour: COLOURS.ink });
  write(context, notes.join(' · '), CENTRE - 14, 352, {
    ...centred,
    face: 'display',
    size: 46,
    colour: COLOURS.accent,
  });

  const kicksRow = kicks[0].length > 0 ? 44 : 0;
  const lastBar = PICTURE_HEIGHT - 42;
  const [top, bottom] = [RESULT_BOTTOM + 14 + kicksRow, lastBar - BAR_ROW / 2];
  const ends = [-1, 1].map((way, side) => {
    paintReds(context, reds[side], way);
    paintKicks(context, kicks[side], way, RESULT_BOTTOM + 36);
    return paintScorers(context, scorers[side], way, top, bottom);
  });
  const bars = statistics.slice(0, 1 + Math.floor((bottom - Math.max(...ends)) / BAR_ROW));
  const spare = bottom - Math.max(...ends) - BAR_ROW * (bars.length - 1);
  for (const [index, statistic] of bars.entries()) {
    paintStatistic(context, statistic, kits, lastBar - BAR_ROW * index - spare / 2);
  }
}
