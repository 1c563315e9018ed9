import type { ReactElement } from 'react';
import { GOAL_DEPTH, GOAL_HALF_WIDTH, LENGTH, MIDDLE, WIDTH } from './ground.ts';

const STRIPES = 14;
const STRIPE_METRES = LENGTH / STRIPES;
const MOWING = Array.from(
  { length: STRIPES / 2 },
  (_, index) => `M${index * 2 * STRIPE_METRES} 0h${STRIPE_METRES}v${WIDTH}h${-STRIPE_METRES}z`,
).join('');
/** The penalty area, the goal area, the arc and the corners of one end. */
const END =
  'M0 13.84h16.5v40.32H0M0 24.84h5.5v18.32H0M16.5 26.69a9.15 9.15 0 0 1 0 14.62M1.2 0A1.2 1.2 0 0 1 0 1.2M0 66.8A1.2 1.2 0 0 1 1.2 68';

/** The mown grass and its lines, in metres, for an `<svg>` to frame. */
export function Markings(): ReactElement {
  return (
    <g fill="none" stroke="var(--chalk)" strokeWidth="0.28">
      <path d={MOWING} fill="var(--grass-stripe)" stroke="none" />
      <path d={`M0 0h${LENGTH}v${WIDTH}H0zM${LENGTH / 2} 0v${WIDTH}`} />
      <circle cx={LENGTH / 2} cy={MIDDLE} r="9.15" />
      <circle cx={LENGTH / 2} cy={MIDDLE} r="0.2" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn} ${LENGTH / 2} ${MIDDLE})`}>
          <path d={END} />
          <circle cx="11" cy={MIDDLE} r="0.2" />
          <path
            d={`M0 ${MIDDLE - GOAL_HALF_WIDTH}h${-GOAL_DEPTH}v${2 * GOAL_HALF_WIDTH}H0`}
            fill="rgb(255 255 255 / 16%)"
            stroke="#fff"
          />
        </g>
      ))}
    </g>
  );
}
