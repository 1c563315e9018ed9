import { type ReactElement, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import type { LiveScore } from '../../shared/protocol/cup-room.ts';
import { useFleeting } from '../habits/fleeting.ts';
import { peopleIn, underWay, useScene } from './scene.ts';

const SHOWN_MS = 8000;

interface Goal {
  fixture: CupFixture;
  score: LiveScore;
}

/** The latest goal of the round, for a few seconds. `except` is a match that the viewer is watching anyway. */
export function GoalFlash({ except }: { except?: string | null }): ReactElement {
  const scene = useScene();
  const [goal, setGoal] = useFleeting<Goal>(SHOWN_MS);
  const known = useRef(scene.scores);

  useEffect(() => {
    const goalsIn = (score?: LiveScore): number => (score ? score.home + score.away : Number.NaN);
    const fixture = underWay(scene).find(
      ({ matchId = '' }) => matchId !== except && goalsIn(scene.scores[matchId]) > goalsIn(known.current[matchId]),
    );
    known.current = scene.scores;
    if (fixture) setGoal({ fixture, score: scene.scores[fixture.matchId as string] });
  }, [scene, except]);

  // Thirty matches between computers would never let a screen reader finish a sentence.
  const worthSaying = !goal || peopleIn(scene, goal.fixture) > 0;
  return (
    <div className="cup-flash" aria-live={worthSaying ? 'polite' : 'off'}>
      {goal && (
        <Link key={`${goal.fixture.matchId} ${goal.score.lastGoal}`} href={`/match/${goal.fixture.matchId}`}>
          <b className="headline">Goal</b>
          <span className="clip">{scene.clubOf(goal.fixture.home).name}</span>
          <b className="figure">
            {goal.score.home}–{goal.score.away}
          </b>
          <span className="clip">{scene.clubOf(goal.fixture.away as string).name}</span>
          <span className="soft">{goal.score.lastGoal}</span>
        </Link>
      )}
    </div>
  );
}
