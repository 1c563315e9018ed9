import type { SKRSContext2D } from '@napi-rs/canvas';
import { mixColours } from '../../../shared/drawings/drawing.ts';
import { faceDrawing } from '../../../shared/drawings/face.ts';
import { trophyDrawing } from '../../../shared/drawings/trophy.ts';
import { diceFrom, oneOf, roll } from '../../../shared/engine/dice.ts';
import type { Identity } from '../../../shared/squad/identity.ts';
import { type ChampionPicture, PICTURE_HEIGHT, PICTURE_WIDTH, type SigningPicture } from '../picture.ts';
import { HEADING_BOTTOM, MARGIN, paintFacts } from './frame.ts';
import { COLOURS, colourOf, paintCrest, paintDrawing, paintShape, slanted } from './shapes.ts';
import { type TextStyle, write, writeName } from './text.ts';

// A champion and a signing share one layout: a figure on the club's colours, and large words beside it.

const PANEL_RIGHT = 500;
const FIGURE_X = 250;
const TEXT_LEFT = 574;
const RAYS = 14;
const CONFETTI = 70;
const WORDS: Required<TextStyle> = {
  face: 'display',
  size: 92,
  colour: COLOURS.ink,
  align: 'left',
  width: PICTURE_WIDTH - MARGIN - TEXT_LEFT,
};

function paintPanel(context: SKRSContext2D, club: Identity, ground: string): void {
  const band = (from: number, to: number): string => slanted(from, to, HEADING_BOTTOM, PICTURE_HEIGHT);
  const panel = band(-PANEL_RIGHT, PANEL_RIGHT);
  const pointAt = (turn: number): string =>
    `${FIGURE_X + 600 * Math.sin(2 * Math.PI * turn)} ${350 + 600 * Math.cos(2 * Math.PI * turn)}`;
  const rays = Array.from(
    { length: RAYS },
    (_, ray) => `M${FIGURE_X} 350L${pointAt(ray / RAYS)}L${pointAt((ray + 0.5) / RAYS)}Z`,
  );
  paintShape(context, { d: panel, fill: ground });
  paintShape(context, { d: rays.join(''), fill: '#fff', opacity: 0.1, clip: panel });
  paintShape(context, { d: band(PANEL_RIGHT - 1, PANEL_RIGHT + 14), fill: club.colours[0] });
  paintShape(context, { d: band(PANEL_RIGHT + 13, PANEL_RIGHT + 22), fill: club.colours[1] });
}

function paintConfetti(context: SKRSContext2D, club: Identity): void {
  const dice = diceFrom(club.name);
  for (let piece = 0; piece < CONFETTI; piece++) {
    context.save();
    context.translate((PANEL_RIGHT - 30) * roll(dice), HEADING_BOTTOM + PICTURE_HEIGHT * roll(dice) ** 1.5);
    context.rotate(Math.PI * roll(dice));
    context.fillStyle = oneOf(dice, [...club.colours, COLOURS.gold, COLOURS.ink]);
    context.fillRect(-8, -4, 10 + 10 * roll(dice), 8);
    context.restore();
  }
}

export function paintChampion(context: SKRSContext2D, { headline, club, facts }: ChampionPicture): void {
  // Darkened, so that a gold trophy stands out on a yellow or a white shirt too.
  paintPanel(context, club, mixColours(colourOf(club), COLOURS.night, 0.55));
  paintConfetti(context, club);
  paintDrawing(context, trophyDrawing(club.colours), FIGURE_X - 14, 356, 440);
  paintCrest(context, club, FIGURE_X + 132, 512, 176);
  writeName(context, headline.toUpperCase(), TEXT_LEFT, 184, { ...WORDS, size: 136, colour: COLOURS.gold });
  writeName(context, club.name, TEXT_LEFT, club.manager === null ? 358 : 326, WORDS);
  write(context, club.manager ?? '', TEXT_LEFT, 422, { ...WORDS, face: 'body', size: 56, colour: COLOURS.accent });
  paintFacts(context, facts, TEXT_LEFT, 516);
}

function paintMove(context: SKRSContext2D, { from, to }: SigningPicture, y: number): void {
  const name: Required<TextStyle> = { ...WORDS, face: 'body', size: 50, colour: COLOURS.soft, width: 170 };
  const left = TEXT_LEFT - 4;
  if (typeof from === 'string') {
    writeName(context, from, left, y, { ...name, width: 240 });
  } else {
    paintCrest(context, from, left + 34, y, 72);
    writeName(context, from.name, left + 80, y, name);
  }
  paintShape(context, { d: `M${left + 266} ${y - 16}l16 16l-16 16`, stroke: COLOURS.accent, strokeWidth: 8 });
  paintCrest(context, to, left + 338, y, 72);
  writeName(context, to.name, left + 384, y, { ...name, colour: COLOURS.ink, width: 210 });
}

export function paintSigning(context: SKRSContext2D, picture: SigningPicture): void {
  const { headline, player, name, about, to, facts } = picture;
  // Lightened, so that dark hair and the shirt itself stand out.
  paintPanel(context, to, mixColours(colourOf(to), '#c9d3da', 0.45));
  paintDrawing(context, faceDrawing(player, to.colours), FIGURE_X - 10, PICTURE_HEIGHT - 245, 490);
  paintCrest(context, to, 76, HEADING_BOTTOM + 72, 104);
  write(context, headline.toUpperCase(), TEXT_LEFT, 146, { ...WORDS, size: 76, colour: COLOURS.accent });
  writeName(context, name, TEXT_LEFT, 252, { ...WORDS, size: 100 });
  write(context, about, TEXT_LEFT, 340, { ...WORDS, face: 'body', size: 40, colour: COLOURS.soft });
  paintMove(context, picture, 428);
  paintFacts(context, facts, TEXT_LEFT, 520);
}
