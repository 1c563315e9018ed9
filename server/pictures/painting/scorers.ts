import type { SKRSContext2D } from '@napi-rs/canvas';
import type { GoalScorer } from '../../../shared/view/scorers.ts';
import { PICTURE_WIDTH } from '../picture.ts';
import { MARGIN } from './frame.ts';
import { COLOURS } from './shapes.ts';
import { isolated, type TextStyle, widthOf, write } from './text.ts';

const WIDTH = PICTURE_WIDTH / 2 - MARGIN - 20;
/** The largest at which all fit is used. */
const SIZES = [38, 33, 28, 24];
const LINE_HEIGHT = 1.16;
const BETWEEN = '  ·  ';

/** `width` is at a size of 1. */
interface Item {
  text: string;
  width: number;
}

function linesOf(items: readonly Item[], gap: number, room: number): string[][] {
  const lines: string[][] = [];
  let taken = Number.POSITIVE_INFINITY;
  for (const { text, width } of items) {
    taken += gap + width;
    if (taken > room) {
      lines.push([]);
      taken = width;
    }
    lines[lines.length - 1].push(text);
  }
  return lines;
}

/** One side's, on the left if `way` is -1. Those for whom there is no room are counted. Returns where the list ends. */
export function paintScorers(
  context: SKRSContext2D,
  scorers: readonly GoalScorer[],
  way: number,
  top: number,
  bottom: number,
): number {
  const itemOf = (text: string): Item => ({ text, width: widthOf(context, text, { face: 'body', size: 1 }) });
  const items = scorers.map(({ name, minutes }) => itemOf(`${isolated(name)} ${minutes}`));
  const linesAt = (size: number): string[][] => linesOf(items, itemOf(BETWEEN).width, WIDTH / size);
  const roomAt = (size: number): number => Math.floor((bottom - top) / (LINE_HEIGHT * size));
  const size = SIZES.find((each) => linesAt(each).length <= roomAt(each)) ?? Math.min(...SIZES);
  const lines = linesAt(size);
  const shown = lines.slice(0, roomAt(size));
  if (shown.length < lines.length) shown[shown.length - 1] = [`+${lines.slice(shown.length - 1).flat().length}`];
  const style: TextStyle = { face: 'body', size, colour: COLOURS.ink, align: way < 0 ? 'left' : 'right', width: WIDTH };
  for (const [index, line] of shown.entries()) {
    const x = way < 0 ? MARGIN : PICTURE_WIDTH - MARGIN;
    // The mark keeps the line left to right, though a name in it may not be.
    write(context, `\u200e${line.join(BETWEEN)}`, x, top + LINE_HEIGHT * size * (index + 0.5), style);
  }
  return top + LINE_HEIGHT * size * shown.length;
}
