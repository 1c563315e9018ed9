import type { ReactElement } from 'react';
import './shirt.css';

const BODY = 'M13 2Q20 7 27 2L31 4V35H9V4Z';
const SLEEVES = 'M10 3.5L1 10L5 17L10 14ZM30 3.5L39 10L35 17L30 14Z';

/** In the colours that the board sets. With no number it is the outline of an empty slot. */
export function Shirt({ number, keeper }: { number?: number; keeper?: boolean }): ReactElement {
  const kind = number === undefined ? 'empty' : keeper ? 'keeper' : '';
  return (
    <svg className={`tactics-shirt ${kind}`} viewBox="0 0 40 37" aria-hidden="true">
      <path d={SLEEVES} />
      <path d={BODY} />
      <text x="20" y="26">
        {number}
      </text>
    </svg>
  );
}
