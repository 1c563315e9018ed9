import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/league.ts';
import { Table, ZoneKey } from '../competition/Table.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { ShareRound } from './ShareLeague.tsx';
import { useLeague } from './scene.tsx';
import { tableProps } from './table-props.ts';
import { divisionName } from './wording.ts';

export function DivisionTable({ division }: { division: number }): ReactElement {
  const props = tableProps(useLeague().league, division);
  return (
    <div className="stack division-table">
      <Table {...props} />
      <ZoneKey {...props} />
      <ShareRound division={division} />
    </div>
  );
}

/** The viewer's own division, until they choose another. The control is null in a league of one. */
export function useDivision(): [number, ReactElement | null] {
  const { league, mine } = useLeague();
  const [chosen, setChosen] = useState<number | null>(null);
  const division = chosen ?? mine?.division ?? 0;
  const options = league.tables.map((_, value) => ({ value, label: divisionName(value) }));
  const control = (
    <Segmented label={t('divisions')} hideLabel options={options} value={division} onChange={setChosen} />
  );
  return [division, options.length > 1 ? control : null];
}
