import type { Drawing } from './drawing.ts';

/** With ribbons in the winner's colours. */
export function trophyDrawing(ribbons: readonly string[] = ['#d4f938', '#f2f6f8']): Drawing {
  return {
    box: [0, 0, 120, 140],
    shapes: [
      { d: 'M34 24H14c-2 24 8 38 28 42M86 24h20c2 24-8 38-28 42', stroke: '#d9a21b', strokeWidth: 7 },
      { d: 'M14 40L4 104l9-5 6 8 3-54zM106 40l10 64-9-5-6 8-3-54z', fill: ribbons[0] },
      { d: 'M19 50l3 46 5-6 7 4-8-38zM101 50l-3 46-5-6-7 4 8-38z', fill: ribbons[1] },
      { d: 'M30 10h60v32c0 22-10 36-24 41v17l12 10H42l12-10V83C40 78 30 64 30 42z', fill: '#ffcf24' },
      { d: 'M60 10h30v32c0 22-10 36-24 41v17l12 10H60z', fill: '#e9b21d' },
      { d: 'M26 6h68v8H26z', fill: '#ffe27a' },
      { d: 'M60 28l4.5 10 10.5 1-8 7.5 2.5 10.5-9.5-5.5-9.5 5.5L53 46.5 45 39l10.5-1z', fill: '#fff6d0' },
      { d: 'M36 110h48l4 24H32z', fill: '#293844' },
      { d: 'M48 118h24v8H48z', fill: '#ffcf24' },
    ],
  };
}
