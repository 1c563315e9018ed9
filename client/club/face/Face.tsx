import type { ReactElement } from 'react';
import { faceDrawing } from '../../../shared/drawings/face.ts';
import type { Portrayed } from '../../../shared/drawings/face-features.ts';
import type { Identity } from '../../../shared/squad/identity.ts';
import { Svg } from '../../ui/Svg.tsx';
import './face.css';

export function Face({ player, colours }: { player: Portrayed; colours?: Identity['colours'] }): ReactElement {
  return <Svg className="face" drawing={faceDrawing(player, colours)} />;
}
