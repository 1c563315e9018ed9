import type { ReactElement } from 'react';
import { type Pair, SIDES } from '../../shared/engine/sides.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import type { Report, TeamStatistics } from '../../shared/view/report-types.ts';
import { Crest } from '../ui/Crest.tsx';
import './figures.css';

interface Line {
  name: string;
  of: (statistics: TeamStatistics) => number;
  write?: (value: number) => string;
}

const LINES: Line[] = [
  { name: 'Possession', of: (team) => team.possession, write: (value) => `${Math.round(value)}%` },
  { name: 'Expected goals', of: (team) => team.xg, write: (value) => value.toFixed(2) },
  { name: 'Shots', of: (team) => team.shots },
  { name: 'On target', of: (team) => team.onTarget },
  { name: 'Saves', of: (team) => team.saves },
  { name: 'Corners', of: (team) => team.corners },
  { name: 'Offsides', of: (team) => team.offsides },
  { name: 'Fouls', of: (team) => team.fouls },
  { name: 'Yellow cards', of: (team) => team.yellows },
  { name: 'Red cards', of: (team) => team.reds },
  { name: 'Substitutions', of: (team) => team.substitutions },
];

export interface ComparedRow {
  name: string;
  values: number[];
  write?: (value: number) => string;
  /** The value that fills a bar; by default, the two together. */
  full?: number;
}

export function Comparison({ clubs, rows }: { clubs: Pair<Identity>; rows: ComparedRow[] }): ReactElement {
  return (
    <div className="statistics">
      <div className="statistics-heads">
        {SIDES.map((side, index) => (
          <span key={side} data-side={side}>
            <Crest club={clubs[index]} size={24} />
            <b>{clubs[index].name}</b>
          </span>
        ))}
      </div>
      <dl>
        {rows.map(({ name, values, write = String, full = values[0] + values[1] || 1 }) => (
          <div key={name}>
            <dt>{name}</dt>
            {SIDES.map((side, index) => (
              <dd key={side} data-side={side} className={values[index] > values[1 - index] ? 'ahead' : undefined}>
                <span className="figure">{write(values[index])}</span>
                <span className="statistic-bar">
                  <span style={{ width: `${(100 * values[index]) / full}%` }} />
                </span>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Statistics({ report: { teams } }: { report: Report }): ReactElement {
  const rows = LINES.map(({ of, ...line }) => ({ ...line, values: teams.map((team) => of(team.statistics)) }));
  return <Comparison clubs={teams} rows={rows} />;
}
