import { createCanvas, PngFilter, type SKRSContext2D } from '@napi-rs/canvas';
import { PICTURE_HEIGHT, PICTURE_WIDTH, type Picture } from '../picture.ts';
import { paintEntrants } from './entrants.ts';
import { paintHeading } from './frame.ts';
import { paintFixture, paintResult } from './match.ts';
import { paintChampion, paintSigning } from './poster.ts';
import { COLOURS } from './shapes.ts';
import { paintTable } from './table.ts';
import { paintTies } from './ties.ts';

type Painter<Kind = Picture> = (context: SKRSContext2D, picture: Kind) => void;

const PAINTERS: { [Type in Picture['type']]: Painter<Extract<Picture, { type: Type }>> } = {
  fixture: paintFixture,
  result: paintResult,
  table: paintTable,
  ties: paintTies,
  entrants: paintEntrants,
  champion: paintChampion,
  signing: paintSigning,
};

/** One for all pictures, since the collector does not see its pixels and would free them late. */
const canvas = createCanvas(PICTURE_WIDTH, PICTURE_HEIGHT);

/** As a PNG. */
export function paintPicture(picture: Picture): Buffer {
  const context = canvas.getContext('2d');
  context.reset();
  // Otherwise some letters' shapes would follow the machine's language.
  context.lang = 'en';
  context.fillStyle = COLOURS.night;
  context.fillRect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
  (PAINTERS[picture.type] as Painter)(context, picture);
  paintHeading(context, picture);
  // Flat colours compress as well without trying every filter, in half the time.
  return canvas.encodeSync('png', { filters: PngFilter.None });
}
