import type { ReactElement } from 'react';
import { momentOf } from '../../shared/engine/events.ts';
import { asidesOf } from '../../shared/view/asides.ts';
import { commentate } from '../../shared/view/commentary.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { unbroken } from '../ui/unbroken.tsx';

/** The latest line of commentary. */
export function Ticker({ record }: { record: MatchRecord }): ReactElement {
  const latest = record.events.findLast((event) => commentate(event, record) !== null);
  const aside = asidesOf(record).at(-1);
  const text = !latest
    ? 'The teams are coming out.'
    : aside && aside.moment > momentOf(latest)
      ? aside.text
      : commentate(latest, record);
  return (
    <p key={text} className="ticker">
      {unbroken(text)}
    </p>
  );
}
