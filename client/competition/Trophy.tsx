import type { ReactElement } from 'react';
import { trophyDrawing } from '../../shared/drawings/trophy.ts';
import { Svg } from '../ui/Svg.tsx';

export function Trophy({ ribbons }: { ribbons?: readonly string[] }): ReactElement {
  return <Svg className="trophy-figure" drawing={trophyDrawing(ribbons)} />;
}
