import { type ReactElement, useId } from 'react';

interface SelectProps<Value> {
  label: string;
  /** What choosing nothing means. */
  none: string;
  options: readonly { value: Value; label: string }[];
  value: Value | null | undefined;
  onChange: (value: Value | undefined) => void;
}

export function Select<Value>({ label, none, options, value, onChange }: SelectProps<Value>): ReactElement {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <div className={`tactics-select ${chosen < 0 ? '' : 'chosen'}`}>
      <label className="eyebrow" htmlFor={id}>
        {label}
      </label>
      <select id={id} value={chosen} onChange={(event) => onChange(options[Number(event.target.value)]?.value)}>
        <option value={-1}>{none}</option>
        {options.map((option, index) => (
          <option key={String(option.value)} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
