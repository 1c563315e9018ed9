import type { ReactElement } from 'react';
import type { CupSettings } from '../../shared/cup/cup.ts';
import { cupLengthMs, draftLengthMs } from '../../shared/cup/duration.ts';
import { fewestMatchesOf, kinderFormatFor, roundsOf } from '../../shared/cup/formats.ts';
import { counted } from '../../shared/view/counted.ts';
import { describeFormat, spanOf } from './wording.ts';

interface ForecastProps {
  settings: CupSettings;
  amend: (change: Partial<CupSettings>) => void;
}

/** What kind of evening these settings make. */
export function Forecast({ settings, amend }: ForecastProps): ReactElement {
  const kinder = kinderFormatFor(settings);
  const advice = { knockout: 'two legs', league: settings.size === 2 ? 'home and away' : 'a league', groups: 'groups' };
  return (
    <>
      <p role="status">
        <span className="eyebrow">It takes about</span> <b className="headline">{spanOf(cupLengthMs(settings))}</b>
      </p>
      <ul className="row">
        <li className="chip">{counted(roundsOf(settings).length, 'round')}</li>
        <li className="chip">At least {counted(fewestMatchesOf(settings), 'match', 'matches')} each</li>
        {settings.draft && <li className="chip">Draft: {spanOf(draftLengthMs(settings))} at most</li>}
      </ul>
      <p className="soft">{describeFormat(settings)} The computer fills any empty places.</p>
      {kinder && (
        <p className="note warn">
          Someone will be out after one match.{' '}
          <button type="button" className="text-link" onClick={() => amend(kinder)}>
            Play {advice[kinder.format]} instead
          </button>{' '}
          ({spanOf(cupLengthMs({ ...settings, ...kinder }))}).
        </p>
      )}
    </>
  );
}
