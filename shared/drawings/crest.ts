import { crestParts } from '../squad/crest-parts.ts';
import type { Identity } from '../squad/identity.ts';
import { type Drawing, oval } from './drawing.ts';

export function crestDrawing({ colours: [shirt, trim], crest }: Pick<Identity, 'colours' | 'crest'>): Drawing {
  const { outline, pattern, emblem } = crestParts(crest);
  return {
    box: [0, 0, 100, 100],
    shapes: [
      { d: outline, fill: shirt },
      { d: pattern, fill: trim, clip: outline },
      { d: outline, stroke: '#0a1218', strokeWidth: 8 },
      { d: outline, stroke: '#fff', strokeWidth: 3.5 },
      { d: oval(50, 49, 22), fill: '#0a1218', stroke: '#fff', strokeWidth: 2.5 },
      { d: emblem, fill: '#fff' },
    ],
  };
}
