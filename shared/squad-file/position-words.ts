import type { Position } from '../squad/positions.ts';
import { fold } from './table.ts';

/** Someone known only by his line is at home anywhere in it. */
export const WHOLE_LINE = {
  GK: ['GK'],
  DF: ['CB', 'LB', 'RB'],
  MF: ['CM', 'DM', 'AM', 'LM', 'RM'],
  FW: ['ST', 'LW', 'RW'],
} satisfies Record<string, Position[]>;

const WORDS: [Position[], string][] = [
  [['GK'], 'gk g gkp goalkeeper keeper goalie goal ingoal tw torwart portero gardien portiere goleiro doelman'],
  [WHOLE_LINE.DF, 'df d def defender defence defense back abwehr verteidiger defensa defenseur difensore verdediger'],
  [WHOLE_LINE.MF, 'mf m mid midfield midfielder mittelfeld centrocampista medio milieu middenvelder'],
  [WHOLE_LINE.FW, 'fw f fwd for att forward attacker attack upfront sturm sturmer delantero attaquant attaccante'],
  [['CB'], 'cb dc cd lcb rcb sw centreback centrehalf centredefender sweeper libero'],
  [['LB'], 'lb dl leftback leftfullback'],
  [['RB'], 'rb dr rightback rightfullback'],
  [['RB', 'LB'], 'fb fullback'],
  [['LWB'], 'lwb wbl leftwingback'],
  [['RWB'], 'rwb wbr rightwingback'],
  [['RWB', 'LWB'], 'wb wingback'],
  [['DM'], 'dm cdm dmc dmf ldm rdm defensivemid holdingmid'],
  [['CM'], 'cm mc cmf lcm rcm centremid'],
  [['LM'], 'lm ml lmf leftmid'],
  [['RM'], 'rm mr rmf rightmid'],
  [['RM', 'LM'], 'wm widemid'],
  [['AM'], 'am cam amc amf lam ram attackingmid playmaker'],
  [['LW'], 'lw aml lf lwf leftwing leftwinger leftforward'],
  [['RW'], 'rw amr rf rwf rightwing rightwinger rightforward'],
  [['RW', 'LW'], 'w wing winger'],
  [['ST'], 'st s str stc sc cf ls rs ss striker centreforward secondstriker'],
];

const BY_WORD = new Map(WORDS.flatMap(([positions, words]) => words.split(' ').map((word) => [word, positions])));

/** Football Manager's lines, each with its position on the left, in the centre and on the right. */
const BY_SIDE = new Map<string, Position[]>([
  ['d', ['LB', 'CB', 'RB']],
  ['wb', ['LWB', 'DM', 'RWB']],
  ['dm', ['DM', 'DM', 'DM']],
  ['m', ['LM', 'CM', 'RM']],
  ['am', ['LW', 'AM', 'RW']],
  ['st', ['ST', 'ST', 'ST']],
  ['f', ['LW', 'ST', 'RW']],
]);

/** A place in the squad, which says nothing of where he plays. */
const NO_POSITION = /^(|sub|substitute|res|reserve|bench|any|anywhere|na|nan|null|unknown)$/;
const MAX_CELL_LENGTH = 120;

function readWord(text: string): Position[] | undefined {
  const word = fold(text)
    .replace(/center|central/, 'centre')
    .replace(/(?<=.)midfield(er)?/, 'mid');
  if (NO_POSITION.test(word)) return [];
  return BY_WORD.get(word) ?? (word.length > 4 ? BY_WORD.get(word.replace(/s$/, '')) : undefined);
}

function allOf(parts: (Position[] | undefined)[]): Position[] | undefined {
  return parts.includes(undefined) ? undefined : (parts as Position[][]).flat();
}

function readPart(part: string): Position[] | undefined {
  const [, lines, sides] = /^([a-z/ ]+)\( *([rlc]{1,3}) *\)$/.exec(part.trim()) ?? [];
  if (sides) {
    return allOf(
      lines.split('/').map((line) => {
        const across = BY_SIDE.get(line.trim());
        return across && [...sides].map((side) => across['lcr'.indexOf(side)]);
      }),
    );
  }
  return allOf(
    part.split(/[/&+]| or | and /).map((words) => readWord(words) ?? allOf(words.split(/[ -]/).map(readWord))),
  );
}

/** The best first. Empty if the cell gives none, and undefined if any part of it is not understood. */
export function readPositions(cell = ''): Position[] | undefined {
  const text = cell.trim().toLowerCase().replace(/\s+/g, ' ');
  if (text.length > MAX_CELL_LENGTH) return undefined;
  if (NO_POSITION.test(fold(text))) return [];
  const positions = allOf(text.split(/[,;|]/).map(readPart));
  return positions && [...new Set(positions)];
}
