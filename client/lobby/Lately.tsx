import type { ReactElement } from 'react';
import { styleOf } from '../../shared/engine/computer/styles.ts';
import { t } from '../../shared/languages/en/scout.ts';
import { wordStyle } from '../../shared/manager/style-words.ts';
import type { ScoutedMatch } from '../../shared/protocol/scout.ts';
import { tendenciesOf } from '../../shared/view/scouted.ts';
import { rich } from '../languages/rich.ts';
import { Traits } from './Traits.tsx';

/** What a computer club is known for. */
export function KnownStyle({ club }: { club: { name: string } }): ReactElement {
  return <p>{rich(t, 'style', wordStyle(styleOf(club).id), { b: <b /> })}</p>;
}

/** How a club has played in most of its latest matches. */
export function Lately({ recent }: { recent: readonly ScoutedMatch[] }): ReactElement | null {
  if (recent.length === 0) return null;
  const { formation, times, traits } = tendenciesOf(recent);
  return (
    <div>
      <p>{rich(t, 'lately', { formation, times, matches: recent.length }, { b: <b /> })}</p>
      <Traits traits={traits} />
    </div>
  );
}
