import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
}

/** A link takes the same look from the classes `button primary`, `button plain` and so on. */
export function Button(props: ButtonProps): ReactElement {
  const { tone = 'plain', size = 'medium', icon: Icon, className = '', children, ...rest } = props;
  return (
    <button type="button" className={`button ${tone} ${size} ${className}`} {...rest}>
      {Icon && <Icon size="1.1em" aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button tone="quiet" aria-label={label} title={label} {...rest} className="icon-only" />;
}
