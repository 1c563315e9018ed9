import type { SKRSContext2D } from '@napi-rs/canvas';
import { FACES, type Face, familiesFor, isCovered } from './fonts.ts';

export interface TextStyle {
  face: Face;
  size: number;
  colour: string;
  align?: 'left' | 'center' | 'right';
  /** Text that is wider shrinks, and at its smallest is cut short. */
  width?: number;
}

const SMALLEST_SHARE = 0.72;
/** A font is prepared anew for each size, which takes longer than measuring. */
const MEASURING_SIZE = 100;
/** From the middle of a capital letter down to the baseline, as a share of the size. */
const HALF_CAPITAL = 0.35;
/** Control characters, line breaks, halves of a surrogate pair, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** More accents than any script puts on one letter would reach into the lines around it. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const graphemes = new Intl.Segmenter('en');

/** A character that no font of ours has becomes U+FFFD, so that no font of the machine's is ever asked for it. */
export function printable(text: string): string {
  const characters = [...text.normalize().replace(UNPRINTABLE, '').replace(STACKED_MARKS, '$1')];
  return characters.map((each) => (each <= '~' || INVISIBLE.test(each) || isCovered(each) ? each : '\ufffd')).join('');
}

/** It then reads in the direction of its first letter, whatever stands around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

function setFont(context: SKRSContext2D, text: string, face: Face, size: number): void {
  context.font = `${FACES[face].css} ${size}px ${familiesFor(text, face)}`;
}

/** The function that it gives measures the text, or a part of it, as if its size were 1. */
function rulerFor(context: SKRSContext2D, text: string, face: Face): (part: string) => number {
  setFont(context, text, face, MEASURING_SIZE);
  return (part) => context.measureText(isolated(part)).width / MEASURING_SIZE;
}

export function widthOf(
  context: SKRSContext2D,
  given: string,
  { face, size }: Pick<TextStyle, 'face' | 'size'>,
): number {
  const text = printable(given);
  return size * rulerFor(context, text, face)(text);
}

function lettersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function cutShort(text: string, fits: (shorter: string) => boolean): string {
  const letters = lettersOf(text);
  const firstOf = (count: number): string => `${letters.slice(0, count).join('').trimEnd()}…`;
  let [low, high] = [0, letters.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(firstOf(middle))) low = middle;
    else high = middle;
  }
  return firstOf(low);
}

/** One line, with its capitals centred on `y`. Returns its width. */
export function write(context: SKRSContext2D, given: string, x: number, y: number, style: TextStyle): number {
  const { face, colour, align = 'left', width = Number.POSITIVE_INFINITY } = style;
  const whole = printable(given);
  const measure = rulerFor(context, whole, face);
  const share = Math.min(1, width / (style.size * measure(whole)));
  const size = Math.floor(style.size * Math.max(share, SMALLEST_SHARE));
  const text = share >= SMALLEST_SHARE ? whole : cutShort(whole, (each) => size * measure(each) <= width);
  const written = size * measure(text);
  setFont(context, text, face, size);
  context.fillStyle = colour;
  context.textAlign = align;
  context.fillText(isolated(text), x, y + HALF_CAPITAL * size);
  return written;
}

function inHalves(text: string): string[] {
  const letters = lettersOf(text);
  const middle = letters.length / 2;
  const spaces = letters.flatMap((letter, index) => (letter === ' ' ? index : []));
  const [at = Math.ceil(middle)] = spaces.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [letters.slice(0, at), letters.slice(at)].map((half) => half.join('').trim());
}

/** As `write`, but what would be cut short goes on two smaller lines. */
export function writeName(
  context: SKRSContext2D,
  name: string,
  x: number,
  y: number,
  style: Required<TextStyle>,
): void {
  const { width } = style;
  if (widthOf(context, name, style) * SMALLEST_SHARE <= width) return void write(context, name, x, y, style);
  const halves = inHalves(name);
  const widest = Math.max(...halves.map((half) => widthOf(context, half, style)));
  const size = style.size * Math.max(0.46, Math.min(0.62, width / widest));
  for (const [line, half] of halves.entries()) write(context, half, x, y + (line - 0.5) * size, { ...style, size });
}
