import type { ReactElement } from 'react';
import { tieBreakerName } from '../../shared/cup/names.ts';
import { asItStands, type TableRow } from '../../shared/cup/table.ts';
import { t } from '../../shared/languages/en/competition.ts';
import { formatNumber } from '../../shared/languages/formats.ts';
import { Club } from './Club.tsx';
import { useCompetition } from './competition.ts';
import { FormGuide } from './FormGuide.tsx';
import { scorelineOf } from './scoreline.ts';
import './table.css';

interface Column {
  id: string;
  read: (row: TableRow) => string | number;
  className?: string;
}

const COLUMNS = [
  { id: 'played', read: (row) => row.played, className: undefined },
  { id: 'won', read: (row) => row.won, className: 'optional' },
  { id: 'drawn', read: (row) => row.drawn, className: 'optional' },
  { id: 'lost', read: (row) => row.lost, className: 'optional' },
  { id: 'goals', read: (row) => `${row.goalsFor}–${row.goalsAgainst}`, className: 'optional wide' },
  { id: 'difference', read: (row) => signed(row.goalsFor - row.goalsAgainst), className: undefined },
  { id: 'points', read: (row) => row.points, className: 'points' },
] as const satisfies Column[];

function signed(value: number): string {
  return formatNumber(value, { signDisplay: 'exceptZero' }).replace('-', '−');
}

/** Until then the order is only the draw's, and no place leads to anything. */
function hasResults(rows: readonly TableRow[]): boolean {
  return rows.some(({ played }) => played > 0);
}

/** Places at one end of a table, and what they lead to. */
export interface Zone {
  places: number;
  name: string;
}

interface TableProps {
  title: string;
  rows: readonly TableRow[];
  /** The `table` of its fixtures, which give the form and the table as it stands. Absent for a table of the past. */
  index?: number;
  top?: Zone;
  bottom?: Zone;
  /** The rows to show, from and up to. */
  part?: [number, number];
}

export function Table({ title, rows: settled, index, top, bottom, part }: TableProps): ReactElement {
  const competition = useCompetition();
  const { mine, clubOf } = competition;
  const [from, to] = part ?? [0, settled.length];
  const fixtures = index === undefined ? [] : competition.fixtures.filter((fixture) => fixture.table === index);
  const live = asItStands(settled, fixtures, (fixture) => scorelineOf(competition, fixture).goals);
  const rows = live ?? settled;
  const hasForm = fixtures.some(({ result }) => result);
  const zoneAt = (place: number): Zone | undefined => {
    if (!hasResults(settled)) return undefined;
    return top && place < top.places ? top : bottom && place >= rows.length - bottom.places ? bottom : undefined;
  };
  // Only a tie that decides something, and that the columns do not explain.
  const close = top && from === 0 && !live ? rows[top.places - 1] : undefined;
  const tieBreaker = close && close.played > 0 && close.aheadOn !== 'goal difference' && close.aheadOn;
  return (
    <section className="card standings">
      <table className="named-rows">
        <caption className="visually-hidden">{title}</caption>
        <thead>
          <tr className="eyebrow">
            <th scope="col">
              {title} {live && <span className="live-tag">{t('asItStands')}</span>}
            </th>
            {COLUMNS.map(({ id, className }) => (
              <th key={id} scope="col" className={className} aria-label={t(`column.${id}`)}>
                <abbr title={t(`column.${id}`)}>{t(`column.${id}.short`)}</abbr>
              </th>
            ))}
            {hasForm && (
              <th scope="col" className="form">
                {t('form')}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.slice(from, to).map((row, offset) => {
            const zone = zoneAt(from + offset);
            return (
              <tr key={row.entrant} className={row.entrant === mine?.id ? 'own' : undefined}>
                <th scope="row">
                  <span className="club-line">
                    <span className="standings-place" data-zone={zone && (zone === top ? 'top' : 'bottom')}>
                      {from + offset + 1}
                    </span>
                    <Club id={row.entrant} linked />
                    {zone && <span className="visually-hidden">{zone.name}</span>}
                  </span>
                </th>
                {COLUMNS.map(({ id, read, className }) => (
                  <td key={id} className={className}>
                    {read(row)}
                  </td>
                ))}
                {hasForm && (
                  <td className="form">
                    <FormGuide club={row.entrant} fixtures={fixtures} />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {tieBreaker && (
        <p className="soft">
          {t('above', {
            upper: clubOf(close.entrant).name,
            lower: clubOf(rows[rows.indexOf(close) + 1].entrant).name,
            tieBreaker: tieBreakerName(tieBreaker),
          })}
        </p>
      )}
    </section>
  );
}

/** What the coloured places mean. A screen reader has it in each row. */
export function ZoneKey({ rows, ...zones }: Pick<TableProps, 'rows' | 'top' | 'bottom'>): ReactElement | null {
  if (!hasResults(rows)) return null;
  return (
    <p className="zone-key soft" aria-hidden>
      {(['top', 'bottom'] as const).map(
        (end) =>
          zones[end] && (
            <span key={end}>
              <span className="standings-place" data-zone={end} /> {zones[end].name}
            </span>
          ),
      )}
    </p>
  );
}
