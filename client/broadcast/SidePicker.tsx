import type { ReactElement } from 'react';
import { type Pair, SIDES, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/figures.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { Segmented } from '../ui/Segmented.tsx';
import './side-picker.css';

interface SidePickerProps {
  clubs: Pair<Identity>;
  value: Side;
  onChange: (side: Side) => void;
}

export function SidePicker({ clubs, value, onChange }: SidePickerProps): ReactElement {
  const options = SIDES.map((side, index) => ({
    value: side,
    label: <span className="clip">{clubs[index].name}</span>,
  }));
  return (
    <div className="side-picker">
      <Segmented label={t('team')} hideLabel options={options} value={value} onChange={onChange} />
    </div>
  );
}
