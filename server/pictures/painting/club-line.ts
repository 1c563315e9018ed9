import type { SKRSContext2D } from '@napi-rs/canvas';
import type { PicturedClub } from '../picture.ts';
import { COLOURS, paintCrest } from './shapes.ts';
import { type TextStyle, widthOf, write } from './text.ts';

interface Line {
  /** Where the crest's outer edge is, and where the text must end, which may be to the left of it. */
  from: number;
  to: number;
  y: number;
  height: number;
}

/** Above this a line has room for the manager under the club's name. */
const TWO_LINES_FROM = 76;

/** A crest, a club's name and its manager's. */
export function paintClubLine(context: SKRSContext2D, club: PicturedClub, { from, to, y, height }: Line): void {
  const way = Math.sign(to - from);
  const span = Math.abs(to - from);
  const crest = Math.min(0.84 * height, 0.19 * span, 96);
  const x = from + way * 1.22 * crest;
  const room = Math.abs(to - x);
  const size = Math.min(0.5 * height + 11, 0.115 * span, 54);
  const name: TextStyle = { face: 'body', size, colour: COLOURS.ink, align: way > 0 ? 'left' : 'right', width: room };
  const manager: TextStyle = { ...name, size: Math.min(0.84 * size, 36), colour: COLOURS.accent };
  paintCrest(context, club, from + (way * crest) / 2, y, crest);
  if (club.manager === null) return void write(context, club.name, x, y, name);
  if (height >= TWO_LINES_FROM) {
    write(context, club.name, x, y - 0.46 * size, { ...name, size: 0.94 * size });
    return void write(context, club.manager, x, y + 0.52 * size, manager);
  }
  const gap = 0.35 * size;
  const kept = Math.min(widthOf(context, club.manager, manager), 0.36 * room);
  const taken = write(context, club.name, x, y, { ...name, width: room - kept - gap }) + gap;
  write(context, club.manager, x + way * taken, y + 1, { ...manager, width: room - taken });
}
