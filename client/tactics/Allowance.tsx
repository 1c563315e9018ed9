import type { ReactElement } from 'react';
import { STOPPAGES, SUBSTITUTIONS } from '../../shared/tactics/limits.ts';
import { counted } from '../../shared/view/counted.ts';
import type { Board } from './board.ts';
import { deskAfter } from './draft.ts';

/** The substitutions and stoppages that are left, and those that the draft would use. */
export function Allowance({ board: { desk, draft } }: { board: Board }): ReactElement {
  const { substitutionsLeft, stoppagesLeft } = deskAfter(desk, draft);
  return (
    <p className="tactics-allowance">
      <span>
        <Pips of={SUBSTITUTIONS} now={desk.substitutionsLeft} after={substitutionsLeft} />
        {counted(substitutionsLeft, 'sub')} left
      </span>
      <span>
        <Pips of={STOPPAGES} now={desk.stoppagesLeft} after={stoppagesLeft} />
        {counted(stoppagesLeft, 'stoppage')} {desk.stoppageOpen && desk.substitutionsLeft > 0 ? '+ this one' : 'left'}
      </span>
    </p>
  );
}

function Pips({ of, now, after }: { of: number; now: number; after: number }): ReactElement[] {
  const places = Array.from({ length: Math.max(of, now) }, (_, place) => place);
  return places.map((place) => (
    <i key={place} className={place < after ? 'left' : place < now ? 'drafted' : undefined} />
  ));
}
