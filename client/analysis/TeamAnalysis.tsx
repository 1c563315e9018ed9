import { type ReactElement, type ReactNode, useState } from 'react';
import type { TeamFigures } from '../../shared/analysis/figures.ts';
import type { Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/analysis.ts';
import type { ListedTeam } from '../../shared/view/record.ts';
import { Crest } from '../ui/Crest.tsx';
import { AveragePositions } from './AveragePositions.tsx';
import { HeatMap } from './HeatMap.tsx';
import { PassNetwork } from './PassNetwork.tsx';
import { PlayerTable } from './PlayerTable.tsx';

export const MAPS = ['passes', 'withBall', 'withoutBall', 'heat'] as const;
export type MapKind = (typeof MAPS)[number];

interface TeamAnalysisProps {
  side: Side;
  team: ListedTeam;
  figures: TeamFigures;
  map: MapKind;
  upright: boolean;
  /** The other side is not shown. The choice of a player then follows the map, to keep that in sight. */
  alone: boolean;
  /** Between the map and the table. */
  children?: ReactNode;
}

/** One side's map, and its players' figures. */
export function TeamAnalysis({ side, team, figures, map, upright, alone, children }: TeamAnalysisProps): ReactElement {
  const [wanted, setWanted] = useState('');
  const played = team.players.filter(({ id }) => figures.players.some((player) => player.id === id));
  const picked = played.find(({ id }) => id === wanted)?.id ?? null;
  const props = { figures, squad: team.players, picked, upright };
  const head = (
    <div className="team-analysis-head">
      <Crest club={team} size={28} />
      {!alone && <b className="clip">{team.name}</b>}
      <select aria-label={t('pick')} value={picked ?? ''} onChange={(event) => setWanted(event.currentTarget.value)}>
        <option value="">{t('pick.nobody')}</option>
        {played.map(({ id, number, name }) => (
          <option key={id} value={id}>
            {number} {name}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <section className="team-analysis" data-side={side} aria-label={team.name}>
      {!alone && head}
      {map === 'passes' && <PassNetwork {...props} />}
      {(map === 'withBall' || map === 'withoutBall') && <AveragePositions {...props} phase={map} />}
      {map === 'heat' && <HeatMap {...props} />}
      {alone && head}
      <div className="team-figures">
        {children}
        <PlayerTable team={team} players={figures.players} picked={picked} />
      </div>
    </section>
  );
}
