import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/league-club.ts';
import { formatDecimal } from '../../../shared/languages/formats.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import './growth-chart.css';

const [WIDTH, HEIGHT, MARGIN] = [340, 150, 26];
/** Rating points that the scouts must see in him for a peak to be drawn. */
const LEAST_PROMISE = 0.2;
const MOST_LABELS = 9;

/** His rating at the end of each season and now, and where the scouts expect it to peak. */
export function GrowthChart({
  player: { ratings, rating, potential, age, retired },
}: {
  player: LeaguePlayer;
}): ReactElement {
  const values = [...ratings, rating];
  const now = ratings.length;
  const isRising = !retired && potential.most - rating >= LEAST_PROMISE;
  const steps = now + Number(isRising);
  const [low, high] = [Math.min(...values) - 0.5, Math.max(...values, potential.most) + 0.5];
  const x = (step: number): number => (steps === 0 ? WIDTH / 2 : MARGIN + ((WIDTH - 2 * MARGIN) * step) / steps);
  const y = (value: number): number => 14 + ((HEIGHT - 14 - MARGIN) * (high - value)) / (high - low);
  const labelEvery = Math.ceil(values.length / MOST_LABELS);
  const label = t('growth.chart', { ratings: values.map((value) => formatDecimal(value, 1)) });
  return (
    <section className="card stack">
      <h2>{t('growth')}</h2>
      <svg className="growth-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        <path className="axis" d={`M0 ${HEIGHT - 20}H${WIDTH}`} />
        {isRising && (
          <>
            <path
              className="range"
              d={`M${x(now)} ${y(rating)}L${x(steps)} ${y(potential.most)}V${y(potential.least)}Z`}
            />
            <path className="forecast" d={`M${x(now)} ${y(rating)}L${x(steps)} ${y(potential.likely)}`} />
            <text x={x(steps) + 14} y={y(potential.likely) + 4}>
              {formatDecimal(potential.likely, 1)}
            </text>
            <text className="tick" x={x(steps)} y={HEIGHT - 4}>
              {t('growth.peak')}
            </text>
          </>
        )}
        <polyline points={values.map((value, step) => [x(step), y(value)]).join(' ')} />
        {values.map((value, step) => (
          <g key={step}>
            <circle cx={x(step)} cy={y(value)} r={step === now ? 5 : 3} />
            {(now - step) % labelEvery === 0 && (
              <>
                <text x={x(step)} y={y(value) - 10}>
                  {formatDecimal(value, 1)}
                </text>
                <text className="tick" x={x(step)} y={HEIGHT - 4}>
                  {age - now + step}
                </text>
              </>
            )}
          </g>
        ))}
      </svg>
      <p className="soft">
        {isRising ? t('growth.rising', potential) : t(retired ? 'growth.retired' : 'growth.peaked')}
      </p>
    </section>
  );
}
