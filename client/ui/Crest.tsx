import type { ReactElement } from 'react';
import { crestDrawing } from '../../shared/drawings/crest.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { Svg } from './Svg.tsx';

interface CrestProps {
  club: Pick<Identity, 'colours' | 'crest'>;
  /** Pixels, or any CSS length. */
  size?: number | string;
}

export function Crest({ club, size = 32 }: CrestProps): ReactElement {
  return <Svg className="crest" style={{ width: size, height: size }} drawing={crestDrawing(club)} />;
}
