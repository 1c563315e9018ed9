import type { ReactElement } from 'react';
import { Sheet } from '../ui/Sheet.tsx';

export function ShortcutsSheet({ keys, onClose }: { keys: [string, string][]; onClose: () => void }): ReactElement {
  return (
    <Sheet title="Keyboard shortcuts" onClose={onClose}>
      <dl className="shortcuts">
        {[...keys, ['M', 'Sound on or off'], ['?', 'This list']].map(([key, does]) => (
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
