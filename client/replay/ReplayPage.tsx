import { type ReactElement, useCallback } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { t } from '../../shared/languages/en/replay.ts';
import { Kitted } from '../broadcast/Kitted.tsx';
import { useLoaded } from '../hooks/requests.ts';
import { LoadFailure } from '../shell/DeadEnd.tsx';
import { dugout } from '../shell/guest.ts';
import { Loading } from '../ui/States.tsx';
import { Highlights } from './Highlights.tsx';
import { Replay } from './Replay.tsx';

export function ReplayPage({ id, highlights }: { id: string; highlights?: boolean }): ReactElement {
  const start = Number(useSearchParams()[0].get('at')) || 0;
  const load = useCallback(() => Promise.all([dugout.card(id), dugout.report(id)]), [id]);
  const { data, error, reload } = useLoaded(load);
  if (!data) return error ? <LoadFailure error={error} retry={reload} /> : <Loading>{t('loading')}</Loading>;
  const [card, record] = data;
  if (record.status !== 'finished') return <Redirect to={`/match/${id}`} replace />;
  return (
    <Kitted clubs={card.teams}>
      {highlights ? <Highlights card={card} record={record} /> : <Replay card={card} record={record} start={start} />}
    </Kitted>
  );
}
