import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

/** The page's own two. */
export const FACES = {
  display: { file: '800-italic', css: 'italic 800', weight: '800', style: 'italic' },
  body: { file: '600-normal', css: '600', weight: '600', style: 'normal' },
} as const;

export type Face = keyof typeof FACES;

/** A font comes as files that each cover some characters, and only those that a text needs are loaded. */
interface FontFile {
  family: string;
  path: string;
  codePoints: Set<number>;
  descriptors: Parameters<typeof GlobalFonts.registerFromPath>[2];
}

const packages = createRequire(import.meta.url);

/** Such as `U+0400-045F`. */
function codePointsIn(range: string): number[] {
  const [first, last = first] = range
    .slice('U+'.length)
    .split('-')
    .map((hex) => Number.parseInt(hex, 16));
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function filesOf(name: string, ending: string, subsets: RegExp, descriptors: FontFile['descriptors']): FontFile[] {
  const index = packages.resolve(`${name}/unicode.json`);
  return Object.entries<string>(JSON.parse(readFileSync(index, 'utf8')))
    .filter(([subset]) => subsets.test(subset))
    .map(([subset, ranges]) => {
      const family = `${name.split('/')[1]}-${subset.replace(/[[\]]/g, '')}-${ending}`;
      return {
        family,
        path: join(dirname(index), 'files', `${family}.woff2`),
        codePoints: new Set(ranges.split(',').flatMap(codePointsIn)),
        descriptors,
      };
    });
}

const ANY_WEIGHT = { weight: '100 900' };
const NUMBERED = /^\[/;

const FALLBACKS = [
  ...filesOf('@fontsource-variable/noto-sans', 'wdth-normal', /./, { ...ANY_WEIGHT, stretch: '75%' }),
  ...['arabic', 'bengali', 'hebrew', 'thai'].flatMap((script) =>
    filesOf(`@fontsource-variable/noto-sans-${script}`, 'wght-normal', new RegExp(script), ANY_WEIGHT),
  ),
  ...['emoji', 'sans-sc', 'sans-kr'].flatMap((name) =>
    filesOf(`@fontsource-variable/noto-${name}`, 'wght-normal', NUMBERED, ANY_WEIGHT),
  ),
];

function filesOfFace({ file, weight, style }: (typeof FACES)[Face]): FontFile[] {
  return filesOf('@fontsource/barlow-condensed', file, /./, { weight, style });
}

const OWN_FILES = { display: filesOfFace(FACES.display), body: filesOfFace(FACES.body) };
const loaded = new Set<FontFile>();

function covers({ codePoints }: FontFile, character: string): boolean {
  return codePoints.has(character.codePointAt(0) as number);
}

function load(file: FontFile): void {
  if (loaded.has(file)) return;
  if (!GlobalFonts.registerFromPath(file.path, file.family, file.descriptors)) {
    throw new Error(`The font ${file.path} cannot be read`);
  }
  loaded.add(file);
}

export function isCovered(character: string): boolean {
  return FALLBACKS.some((file) => covers(file, character));
}

/** A CSS list of the families that the text needs, which are loaded by then. It depends on no earlier text. */
export function familiesFor(text: string, face: Face): string {
  const beyondAscii = [...new Set(text)].filter((character) => character > '~');
  const files = [...OWN_FILES[face], ...FALLBACKS.filter((file) => beyondAscii.some((each) => covers(file, each)))];
  for (const file of files) load(file);
  return files.map(({ family }) => `"${family}"`).join(',');
}
