import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/dashboard.ts';
import { useSampled } from '../hooks/sampled.ts';
import { Countdown } from '../ui/Countdown.tsx';

/** A countdown that may be days long. `endsAt` is by `Date.now()`. */
export function TimeLeft({ endsAt }: { endsAt: number }): ReactElement {
  const minutes = useSampled(() => Math.floor((endsAt - Date.now()) / 60_000), 1000);
  if (minutes < 60) return <Countdown endsAt={endsAt} />;
  const hours = Math.floor(minutes / 60);
  return (
    <span className="figure" role="timer">
      {hours < 24
        ? t('left.hours', { hours, minutes: minutes % 60 })
        : t('left.days', { days: Math.floor(hours / 24), hours: hours % 24 })}
    </span>
  );
}
