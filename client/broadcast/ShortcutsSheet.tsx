import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/broadcast.ts';
import { Sheet } from '../ui/Sheet.tsx';
import './shortcuts-sheet.css';

export function ShortcutsSheet({ keys, onClose }: { keys: [string, string][]; onClose: () => void }): ReactElement {
  return (
    <Sheet title={t('keys.title')} onClose={onClose}>
      <dl className="shortcuts">
        {[...keys, ['M', t('keys.sound')], ['?', t('keys.list')]].map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
