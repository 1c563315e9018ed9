import type { ReactElement } from 'react';
import { STOPPAGES, SUBSTITUTIONS } from '../../shared/tactics/limits.ts';
import type { Board } from './board.ts';
import { deskAfter } from './draft.ts';

/** The substitutions and stoppages that are left, and those that the draft would use. */
export function Allowance({ board: { desk, draft } }: { board: Board }): ReactElement {
  const after = deskAfter(desk, draft);
  return (
    <p className="tactics-allowance">
      <Pips name="sub" of={SUBSTITUTIONS} now={desk.substitutionsLeft} after={after.substitutionsLeft} />
      <Pips name="stoppage" of={STOPPAGES} now={desk.stoppagesLeft} after={after.stoppagesLeft} />
      {desk.stoppageOpen && desk.substitutionsLeft > 0 && (
        <span className="soft">A substitution now uses no further stoppage.</span>
      )}
    </p>
  );
}

function Pips({ name, of, now, after }: { name: string; of: number; now: number; after: number }): ReactElement {
  const places = Array.from({ length: Math.max(of, now) }, (_, place) => place);
  return (
    <span>
      {places.map((place) => (
        <i key={place} className={place < after ? 'left' : place < now ? 'drafted' : undefined} />
      ))}
      {after} {name}
      {after === 1 ? '' : 's'} left
    </span>
  );
}
