import type { Identity } from '../squad/identity.ts';
import { type Drawing, mixColours, oval, type Shape } from './drawing.ts';
import { type Features, featuresOf, type HairStyle, type Portrayed } from './face-features.ts';

const NO_CLUB: Identity['colours'] = ['#7d8791', '#e8ecef'];
const CROP = 'M28 44C23 7 77 7 72 44L68 33Q50 27 32 33Z';

const HAIR: Record<HairStyle, { front: string; behind?: string; opacity?: number }> = {
  crop: { front: CROP },
  shaved: { front: 'M29 43C28 11 72 11 71 43L68 33Q50 26 32 33Z', opacity: 0.62 },
  quiff: { front: 'M28 44C23 22 32 13 44 12C56 5 79 12 72 44L68 32Q54 33 44 27Q38 33 32 33Z' },
  fringe: { front: 'M27 46C20 4 80 4 73 46L68 35L62 37L57 33L50 36L44 33L38 37L32 35Z' },
  parted: { front: 'M28 45C21 6 79 6 72 45L68 35Q52 34 41 26Q37 33 32 35Z' },
  curls: {
    front: CROP,
    behind: 'M27 48a9 9 0 01-4-15a10 10 0 018-15a12 12 0 0119-6a12 12 0 0119 6a10 10 0 018 15a9 9 0 01-4 15Z',
  },
  long: {
    front: 'M28 48C21 5 79 5 72 48Q69 31 57 27Q36 29 28 48Z',
    behind: 'M26 40C24 6 76 6 74 40L75 59Q50 64 25 59Z',
  },
  bun: { front: CROP, behind: 'M43 14a7 7 0 1114 0a7 7 0 11-14 0Z' },
  bald: { front: 'M28 46Q27 33 32 27L33 40ZM72 46Q73 33 68 27L67 40Z', opacity: 0.7 },
};

const MOUSTACHE = 'M42 61.5Q44 57 50 58Q56 57 58 61.5Q50 59.5 42 61.5Z';

function jawLine({ shape }: Features): string {
  const jaw = 10 + 8 * shape.jaw;
  return `C71 58 ${50 + jaw} 75 50 75C${50 - jaw} 75 29 58 29 42`;
}

function beardPath(features: Features): string {
  const full = `M71 42${jawLine(features)}L32 48Q36 60 43 57.5H57Q64 60 68 48Z`;
  const goatee = `${MOUSTACHE}M44 68Q50 66.5 56 68Q55 75.5 50 75.5Q45 75.5 44 68Z`;
  return { none: '', stubble: full, full, goatee, moustache: MOUSTACHE }[features.beard];
}

/** The right half, which is mirrored for the left. */
function eyeAndBrow({ shape, eyes, wear }: Features, hair: string): Shape[] {
  const x = 58 + 2 * shape.eyeGap;
  const brow = `M${x - 4.5} ${39.2 + 1.6 * shape.brow}Q${x + 1} 37.5 ${x + 5.5} 40`;
  return [
    { d: oval(x, 45.5, 3.9, 2.4), fill: '#f7f4ef' },
    { d: oval(x, 45.4, 2.1), fill: eyes },
    { d: `M${x - 4.2} 45.3q4.2-4 8.4 0`, stroke: '#24160e', strokeWidth: 0.9 },
    { d: brow, stroke: hair, strokeWidth: 1.6 + shape.nose },
    { d: `M${x - 3} 50q3.5 1.5 6.5-.5M57 55q3 3 3.5 7M50 34h9`, stroke: '#000', opacity: 0.22 * wear },
  ];
}

function head(features: Features, hair: string): Shape[] {
  const { skin, shape, beard } = features;
  const { front, opacity } = HAIR[features.style];
  const nose = 2.8 + 2 * shape.nose;
  const lips = mixColours(skin, beard === 'full' ? '#d98a80' : '#5c1414', 0.6);
  const width = 0.93 + 0.14 * shape.width;
  const widened = (scale: number, shapes: Shape[]): Shape[] =>
    shapes.map((each) => ({ ...each, across: [scale, 50 * (1 - scale)] }));
  return [
    ...widened(width, [
      { d: 'M30 43c-7-4-6 11 1 12M70 43c7-4 6 11-1 12', fill: mixColours(skin, '#3a1c0c', 0.1) },
      { d: `M29 42C29 12 71 12 71 42${jawLine(features)}Z`, fill: skin },
      { d: beardPath(features), fill: hair, opacity: beard === 'stubble' ? 0.25 : 0.92 },
      ...eyeAndBrow(features, hair),
    ]),
    ...widened(-width, eyeAndBrow(features, hair)),
    ...widened(width, [
      { d: `M${50 - nose} 54.5Q50 58 ${50 + nose} 54.5`, stroke: '#2a1206', strokeWidth: 1.3, opacity: 0.45 },
      { d: `M43.5 63Q50 ${63.5 + 4.5 * shape.smile} 56.5 63`, stroke: lips, strokeWidth: 1.9 },
      { d: front, fill: hair, opacity },
    ]),
  ];
}

/** A portrait in his club's shirt. */
export function faceDrawing(player: Portrayed, [shirt, trim]: Identity['colours'] = NO_CLUB): Drawing {
  const features = featuresOf(player);
  const hair = mixColours(features.hair, '#b9b9b9', 0.55 * features.wear);
  return {
    box: [8, 4, 84, 88],
    shapes: [
      { d: HAIR[features.style].behind ?? '', fill: hair },
      { d: 'M10 100Q10 83 38 79H62Q90 83 90 100Z', fill: shirt },
      { d: 'M39 64V80Q50 92 61 80V64Z', fill: mixColours(features.skin, '#3a1c0c', 0.18) },
      { d: 'M38 79Q50 94 62 79', stroke: trim, strokeWidth: 3.5 },
      ...head(features, hair),
    ],
  };
}
