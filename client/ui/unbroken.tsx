import type { ReactNode } from 'react';

/** Keeps a score or a formation on one line. */
export function unbroken(text: string | null): ReactNode {
  return text?.split(/(\d+(?:[–-]\d+)+)/).map((part, index) =>
    index % 2 === 1 ? (
      <span key={index} style={{ whiteSpace: 'nowrap' }}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
