import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { GoalFlash } from './GoalFlash.tsx';
import { MatchCall, ownMatchOf } from './MatchCall.tsx';
import { SceneContext, useCupSeat } from './scene.ts';
import './call.css';

interface CupRibbonProps {
  cupId: string;
  matchId: string;
  /** The viewer is managing in this match, and must not learn how it ends from a call to the next. */
  engaged: boolean;
}

/** Above a cup's match: the way back, the goals elsewhere, and the call to the viewer's own match. */
export function CupRibbon({ cupId, matchId, engaged }: CupRibbonProps): ReactElement {
  const { scene } = useCupSeat(cupId);
  const round = scene?.cup.fixtures.find((fixture) => fixture.matchId === matchId)?.round;
  const own = scene && !engaged && ownMatchOf(scene);
  return (
    <SceneContext value={scene}>
      <nav className="cup-ribbon stage" aria-label="Cup">
        <Link href={`/cup/${cupId}`}>
          <ChevronLeft size={18} aria-hidden />
          <b className="clip">{scene?.cup.name ?? 'The cup'}</b>
          <span className="soft clip">{round !== undefined && scene?.rounds[round].name}</span>
        </Link>
        {scene && <GoalFlash except={matchId} />}
      </nav>
      {own && own.matchId !== matchId && (
        <div className="cup-summons">
          <MatchCall fixture={own} />
        </div>
      )}
    </SceneContext>
  );
}
