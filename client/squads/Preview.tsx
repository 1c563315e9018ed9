import type { ReactElement, ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import type { ReadSquad } from '../../shared/squad-file/read-squad.ts';
import { Button } from '../ui/Button.tsx';
import { Roster } from './Roster.tsx';

interface PreviewProps {
  squad: ReadSquad;
  suggestedName: string;
  busy: boolean;
  onSave: (name: string) => void;
  /** Further choices, above the players. */
  children: ReactNode;
}

export function Preview({ squad, suggestedName, busy, onSave, children }: PreviewProps): ReactElement {
  return (
    <>
      <form
        className="with-button"
        onSubmit={(event) => {
          event.preventDefault();
          onSave(String(new FormData(event.currentTarget).get('squad')).trim() || suggestedName);
        }}
      >
        <label className="field">
          <span className="eyebrow">Squad name</span>
          <input name="squad" defaultValue={suggestedName} maxLength={MAX_NAME_LENGTH} autoComplete="off" />
        </label>
        <Button type="submit" tone="primary" disabled={busy}>
          Save squad
        </Button>
      </form>
      {children}
      {squad.warnings.length > 0 && (
        <ul className="note warn remarks" aria-label="Worth checking">
          {squad.warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      )}
      <Roster players={squad.players} generated={squad.generated} />
    </>
  );
}
