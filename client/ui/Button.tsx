import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
}

/** Not the `disabled` attribute, which would drop the focus of a button that is waiting for its own action. */
const DISABLED = { 'aria-disabled': true, tabIndex: -1, onClick: (event: MouseEvent): void => event.preventDefault() };

/** A link takes the same look from the classes `button primary`, `button plain` and so on. */
export function Button(props: ButtonProps): ReactElement {
  const { tone = 'plain', size = 'medium', icon: Icon, className = '', disabled, children, ...rest } = props;
  return (
    <button type="button" className={`button ${tone} ${size} ${className}`} {...rest} {...(disabled && DISABLED)}>
      {Icon && <Icon size="1.1em" aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button tone="quiet" aria-label={label} title={label} {...rest} className="icon-only" />;
}
