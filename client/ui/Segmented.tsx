import { type ReactElement, type ReactNode, useId } from 'react';
import './segmented.css';

export interface Choice<Value> {
  value: Value;
  label: ReactNode;
  /** Shown under the control while this is chosen. */
  hint?: string;
}

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

/** One choice among a few. Radio buttons underneath, so arrow keys and screen readers work. */
export function Segmented<Value extends string | number | boolean | null>(props: SegmentedProps<Value>): ReactElement {
  const { label, hideLabel, options, value, onChange, disabled } = props;
  const name = useId();
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <fieldset className="segmented" disabled={disabled}>
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div className="segments">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <p className="soft">{hint}</p>}
    </fieldset>
  );
}
