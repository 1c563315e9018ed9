import type { ReactElement } from 'react';
import { textOn } from '../../shared/drawings/kits.ts';
import { t } from '../../shared/languages/en/club.ts';
import type { Identity } from '../../shared/squad/identity.ts';

const BODY = 'M36 9q14 9 28 0l18 7 15 24-15 9-7-10v54H25V39l-7 10-15-9 15-24z';
const TRIM = 'M36 9q14 9 28 0l5 2q-19 14-38 0zM3 40l15 9 3.5-5-15.3-9zM97 40l-15 9-3.5-5 15.3-9z';

/** Seen from the back. */
export function Shirt({
  colours: [shirt, trim],
  number,
}: Pick<Identity, 'colours'> & { number: number }): ReactElement {
  return (
    <svg className="club-shirt" viewBox="0 0 100 100" role="img" aria-label={t('shirtNumber', { number })}>
      <path d={BODY} fill={shirt} />
      <path d={TRIM} fill={trim} />
      <path d={BODY} fill="none" stroke="var(--line-strong)" strokeWidth="1.5" strokeLinejoin="round" />
      <text x="50" y="68" fill={textOn(shirt)} textAnchor="middle" fontSize="40" className="figure">
        {number}
      </text>
    </svg>
  );
}
