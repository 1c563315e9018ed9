import type { ReactElement, ReactNode } from 'react';
import { percentAlong, type TimeAxis } from './time-axis.ts';
import './time-chart.css';

interface TimeChartProps {
  axis: TimeAxis;
  /** Says in words what the chart shows. */
  label: string;
  /** SVG, in which x is the tick and y runs from 0 at the top to 1. */
  children: ReactNode;
  /** Laid over the plot, and not stretched with it. */
  overlay?: ReactNode;
}

export function TimeChart({ axis, label, children, overlay }: TimeChartProps): ReactElement {
  return (
    <div className="time-chart" role="img" aria-label={label}>
      <svg viewBox={`0 0 ${axis.span} 1`} preserveAspectRatio="none" aria-hidden="true">
        {children}
        {axis.marks.map(
          (mark) => mark.divides && <line key={mark.label} className="divide" x1={mark.tick} x2={mark.tick} y2={1} />,
        )}
      </svg>
      {axis.marks.map((mark) => (
        <span key={mark.label} className="axis-mark" style={{ left: percentAlong(axis, mark.tick) }}>
          {mark.label}
        </span>
      ))}
      {overlay}
    </div>
  );
}
