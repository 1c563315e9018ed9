import { type TableRow, tableOf } from '../../shared/cup/table.ts';
import { t as columns } from '../../shared/languages/en/competition.ts';
import { t } from '../../shared/languages/en/pictures.ts';
import { type Competition, choosePart, clubAfter, inPieces, joined, seasonName, withManager } from './competition.ts';
import type { PicturedRow, PinnedPost } from './picture.ts';

/** More could not be read in a chat's bubble. */
const ROWS_IN_A_COLUMN = 10;
const LEADERS_TOLD = 3;
const MOST_TOLD = 8;

const FIGURES = {
  played: (row: TableRow): number => row.played,
  won: (row: TableRow): number => row.won,
  drawn: (row: TableRow): number => row.drawn,
  lost: (row: TableRow): number => row.lost,
  difference: (row: TableRow): string => signed(row.goalsFor - row.goalsAgainst),
  points: (row: TableRow): number => row.points,
};
const WIDE = ['played', 'won', 'drawn', 'lost', 'difference', 'points'] as const;
const NARROW = ['difference', 'points'] as const;

export interface Table {
  /** Empty if there is no other. */
  name: string;
  clubs: readonly string[];
  lots: readonly string[];
  /** How many places are marked at each end. */
  top: number;
  bottom: number;
}

interface Column {
  name: string;
  rows: (Pick<PicturedRow, 'place' | 'zone' | 'climb'> & { row: TableRow })[];
}

function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

export function tableAfter({ fixtures }: Competition, { clubs, lots }: Table, round: number): TableRow[] {
  const played = fixtures.filter((each) => each.kind === 'table' && each.round <= round && clubs.includes(each.home));
  return tableOf(clubs, played, lots);
}

function columnsOf(competition: Competition, table: Table, round: number): Column[] {
  const before = tableAfter(competition, table, round - 1);
  const hadBegun = before.some(({ played }) => played > 0);
  const rows = tableAfter(competition, table, round).map((row, index, { length }): Column['rows'][number] => ({
    row,
    place: index + 1,
    zone: round < 0 ? null : index < table.top ? 'top' : index >= length - table.bottom ? 'bottom' : null,
    climb: hadBegun ? before.findIndex(({ entrant }) => entrant === row.entrant) - index : 0,
  }));
  return inPieces(rows, ROWS_IN_A_COLUMN).map((piece) => ({ name: table.name, rows: piece }));
}

function linesOf({ name, rows }: { name: string; rows: PicturedRow[] }): string[] {
  const told = rows.filter(({ place, club }) => place <= LEADERS_TOLD || club.manager !== null).slice(0, MOST_TOLD);
  const lines = told.map(({ place, club, points }) => t('line.row', { place, club: withManager(club), points }));
  return name ? [name, ...lines] : lines;
}

interface TableChoice {
  /** Minus one for the table before the first round. */
  round: number;
  /** Which of the table's own rounds that is, from 1. */
  matchday: number;
  isLast: boolean;
  /** Groups stand in pairs. A division has a picture to itself. */
  inPairs: boolean;
  club?: string;
}

export function tablePost(competition: Competition, tables: readonly Table[], choice: TableChoice): PinnedPost {
  const { round, matchday, isLast, inPairs } = choice;
  const ofEach = tables.map((table) => columnsOf(competition, table, round));
  const parts = inPairs ? inPieces(ofEach.flat(), 2) : ofEach.flatMap((own) => inPieces(own, 2));
  const clubsIn = (part: Column[]): string[] => part.flatMap(({ rows }) => rows.map(({ row }) => row.entrant));
  const isManaged = (club: string): boolean => clubAfter(competition, club, round).manager !== null;
  const part = choosePart(parts, clubsIn, isManaged, choice.club);
  const figures = part.length > 1 ? NARROW : WIDE;
  const pictured = part.map(({ name, rows }) => ({
    name: inPairs ? name : '',
    rows: rows.map(({ row, ...standing }) => ({
      ...standing,
      club: clubAfter(competition, row.entrant, round),
      points: row.points,
      figures: figures.map((figure) => String(FIGURES[figure](row))),
    })),
  }));
  const when = round < 0 ? t('table.before') : isLast ? t('table.final') : t('table.after', { matchday });
  const subtitle = joined(seasonName(competition), !inPairs && part[0].name, when);
  const headings = figures.map((figure) => columns(`column.${figure}.short`));
  const told = inPairs ? pictured : [{ name: '', rows: pictured.flatMap(({ rows }) => rows) }];
  return {
    picture: { type: 'table', title: competition.name, subtitle, headings, columns: pictured },
    title: joined(competition.name, subtitle),
    lines: round < 0 ? [] : told.flatMap(linesOf),
    pin: { ...(round >= 0 && { round }), ...(parts.length > 1 && { club: clubsIn(part)[0] }) },
  };
}
