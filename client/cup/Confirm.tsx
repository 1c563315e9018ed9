import { type ReactElement, useState } from 'react';
import { Button } from '../ui/Button.tsx';

interface ConfirmProps {
  label: string;
  /** What follows from it, said before it is done. */
  warning: string;
  onConfirm: () => void;
}

export function Confirm({ label, warning, onConfirm }: ConfirmProps): ReactElement {
  const [asked, setAsked] = useState(false);
  return (
    <div className="row">
      <Button size="small" aria-expanded={asked} onClick={() => setAsked(!asked)}>
        {asked ? 'No, go back' : label}
      </Button>
      {asked && (
        <>
          <Button size="small" tone="danger" onClick={onConfirm}>
            Yes, {label}
          </Button>
          <p className="soft" role="alert">
            {warning}
          </p>
        </>
      )}
    </div>
  );
}
