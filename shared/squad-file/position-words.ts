import type { Position } from '../squad/positions.ts';
import { WHOLE_LINE } from './meanings.ts';
import { fold } from './table.ts';
import { VOCABULARIES } from './vocabularies/all.ts';
import { ENGLISH } from './vocabularies/english.ts';
import { bySpelling, type CodeSet, type Depth, type Role, type Vocabulary } from './vocabularies/vocabulary.ts';

const SEVERAL: Partial<Record<Role, Position[]>> = {
  ...WHOLE_LINE,
  FB: ['RB', 'LB'],
  WB: ['RWB', 'LWB'],
  WM: ['RM', 'LM'],
  W: ['RW', 'LW'],
};

/** On the left, in the centre and on the right. */
const ACROSS: Record<Depth, Position[]> = {
  D: ['LB', 'CB', 'RB'],
  WB: ['LWB', 'DM', 'RWB'],
  DM: ['DM', 'DM', 'DM'],
  M: ['LM', 'CM', 'RM'],
  AM: ['LW', 'AM', 'RW'],
  F: ['LW', 'ST', 'RW'],
  ST: ['ST', 'ST', 'ST'],
};

/** A place in the squad, which says nothing of where he plays. */
const NO_POSITION = /^(|sub|substitute|res|reserve|bench|any|anywhere|na|nan|null|none|unknown)$/;
export const MAX_WORD_LENGTH = 120;
export const CONJUNCTION = /[/&+]| (?:or|and|y|ou|et|oder|und) /i;

/** One way of writing positions: a language's words with one of its sets of codes. */
export interface Notation {
  vocabulary: Vocabulary;
  /** The best first. Empty if the word gives none, and undefined if any part of it is not understood. */
  read: (word: string) => Position[] | undefined;
}

function positionsOfRole(role: Role): Position[] {
  return SEVERAL[role] ?? [role as Position];
}

function allOf(parts: (Position[] | undefined)[]): Position[] | undefined {
  return parts.includes(undefined) ? undefined : (parts as Position[][]).flat();
}

function foldIn(vocabulary: Vocabulary, text: string): string {
  if (vocabulary !== ENGLISH) return fold(text);
  return fold(text)
    .replace(/center|central/, 'centre')
    .replace(/(?<=.)midfield(er)?/, 'mid');
}

function lookUp(roles: ReadonlyMap<string, Role>, word: string): Position[] | undefined {
  const singulars = word.length > 4 ? [word.replace(/s$/, ''), word.replace(/es$/, '')] : [];
  const role = [word, ...singulars].map((form) => roles.get(form)).find(Boolean);
  return role && positionsOfRole(role);
}

/** Reads "D/WB (RL)", "M/AM RL" and "Defender (Right, Centre)". English also runs the halves together, as in "AMRL". */
function sidedReader(vocabulary: Vocabulary, { sided }: CodeSet): Notation['read'] {
  if (!sided) return () => undefined;
  const depths = bySpelling(sided.depths);
  const sides = sided.sides.map((spellings) => spellings.split(' '));
  const longestFirst = sides.flat().sort((a, b) => b.length - a.length);
  const side = new RegExp(longestFirst.join('|'), 'g');
  const forms = [/^([^(]+)\(([^()]+)\)$/, /^(.+) (\S+)$/, ...(vocabulary === ENGLISH ? [/^(.+?)([rlc]{1,3})$/] : [])];
  return (word) => {
    const [, before, after] = forms.map((form) => form.exec(word)).find(Boolean) ?? [];
    const letters = foldIn(vocabulary, after ?? '');
    const named = letters.match(side);
    if (named?.join('') !== letters) return undefined;
    return allOf(
      before.split('/').map((text) => {
        const depth = depths.get(foldIn(vocabulary, text));
        return depth && named.map((name) => ACROSS[depth][sides.findIndex((spellings) => spellings.includes(name))]);
      }),
    );
  };
}

function notationOf(vocabulary: Vocabulary, codeSet: CodeSet): Notation {
  const roles = new Map([...bySpelling(vocabulary.positionWords), ...bySpelling(codeSet.codes)]);
  const readSided = sidedReader(vocabulary, codeSet);
  const readOne = (text: string): Position[] | undefined => {
    const word = foldIn(vocabulary, text);
    return NO_POSITION.test(word) ? [] : lookUp(roles, word);
  };
  const readPhrase = (text: string): Position[] | undefined =>
    readOne(text) ?? readSided(text.trim()) ?? allOf(text.split(/[ -]/).map(readOne));
  const read = (word: string): Position[] | undefined => {
    if (word.length > MAX_WORD_LENGTH) return undefined;
    const text = word.toLowerCase();
    // Transfermarkt writes the line before the position, as in "Attack - Left Winger".
    const [line, position] = text.split(' - ').map(readOne);
    if (line?.length && position?.length) return position;
    const phrases = text.split(CONJUNCTION);
    if (phrases.length === 1 || NO_POSITION.test(fold(text))) return readPhrase(text);
    return readSided(text) ?? allOf(phrases.map(readPhrase));
  };
  return { vocabulary, read };
}

export const NOTATIONS = VOCABULARIES.flatMap((vocabulary) =>
  vocabulary.codeSets.map((codeSet) => notationOf(vocabulary, codeSet)),
);

const PLAIN_WORDS = new Map(VOCABULARIES.flatMap(({ positionWords }) => [...bySpelling(positionWords)]));

/** Whether it is a position in words, such as "Defenders" or "Porteros", and not a code, which may be a name. */
export function isPositionInWords(text: string): boolean {
  return [fold(text), foldIn(ENGLISH, text)].some((word) => lookUp(PLAIN_WORDS, word));
}

/** The items of a cell such as "D (RC), DM". */
export function wordsIn(cell: string): string[] {
  if (cell.length > MAX_WORD_LENGTH) return [cell];
  return (cell.match(/(?:\([^()]*\)|[^,;|])+/g) ?? []).map((word) => word.trim()).filter(Boolean);
}

/** Whether some notation finds a position in the cell. */
export function isPosition(cell: string): boolean {
  const words = wordsIn(cell);
  return words.length > 0 && NOTATIONS.some(({ read }) => allOf(words.map(read))?.length);
}
