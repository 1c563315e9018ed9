import type { ReactElement } from 'react';
import { commentate } from '../../shared/view/commentary.ts';
import type { MatchRecord } from '../../shared/view/record.ts';

/** The latest line of commentary. */
export function Ticker({ record }: { record: MatchRecord }): ReactElement {
  const latest = record.events.findLast((event) => commentate(event, record) !== null);
  return (
    <p key={latest?.seq} className="ticker">
      {latest ? commentate(latest, record) : 'The teams are coming out.'}
    </p>
  );
}
