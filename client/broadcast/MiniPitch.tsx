import type { ReactElement, ReactNode } from 'react';
import './mini-pitch.css';

/** In metres. */
export const LENGTH = 105;
export const BREADTH = 68;

export function MiniPitch({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <svg className="mini-pitch" viewBox={`-2 -2 ${LENGTH + 4} ${BREADTH + 4}`} role="img" aria-label={label}>
      <g className="markings">
        <path d="M0 0h105v68H0zM52.5 0v68M0 14h16.5v40H0M105 14H88.5v40H105M0 25h5.5v18H0M105 25h-5.5v18h5.5" />
        <circle cx={LENGTH / 2} cy={BREADTH / 2} r={9.15} />
      </g>
      {children}
    </svg>
  );
}
