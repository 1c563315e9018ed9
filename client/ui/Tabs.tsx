import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';
import './tabs.css';

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  icon?: LucideIcon;
  /** How many things wait there. */
  badge?: number;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  className?: string;
  /** The chosen tab's panel. */
  children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactElement {
  const { label, tabs, value, onChange, className = '', children } = props;
  const id = useId();

  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    const at = tabs.findIndex((tab) => tab.id === value);
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const next = (targets[event.key] + tabs.length) % tabs.length;
    onChange(tabs[next].id);
    event.currentTarget.querySelectorAll('button')[next].focus();
  }

  return (
    <div className={`tabs ${className}`}>
      <div role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {tabs.map(({ icon: Icon, ...tab }) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${id}-${tab.id}`}
            aria-selected={tab.id === value}
            aria-controls={id}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange(tab.id)}
          >
            {Icon && <Icon size={18} aria-hidden />}
            {tab.label}
            {tab.badge ? <span className="tab-badge">{tab.badge}</span> : null}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel may scroll, and a keyboard must reach it. */}
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${value}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
