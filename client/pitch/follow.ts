import { distance, LENGTH, mix, towards } from './ground.ts';
import type { Scene } from './scene.ts';

/** In play this only rounds off a late batch or a scrub. At a whistle the clock stands, and this is all that moves. */
const PLAY_LAG_MS = 45;
const WHISTLE_LAG_MS = 320;
const SETTLED_METRES = 0.05;

export interface Followed {
  scene: Scene;
  settled: boolean;
}

/** Moves what is on screen towards the true scene. In play the ball is never held back: a goal is on time. */
export function follow(shown: Scene, target: Scene, elapsedMs: number): Followed {
  const share = 1 - Math.exp(-elapsedMs / (target.stopped ? WHISTLE_LAG_MS : PLAY_LAG_MS));
  let furthest = 0;
  const figures: Scene['figures'] = new Map();
  for (const [id, figure] of target.figures) {
    const before = shown.figures.get(id) ?? figure;
    furthest = Math.max(furthest, distance(before, figure));
    figures.set(id, { ...figure, ...towards(before, figure, share) });
  }
  const rolling = target.stopped && target.ball.x > 0 && target.ball.x < LENGTH;
  const ball = rolling
    ? { ...towards(shown.ball, target.ball, share), height: mix(shown.ball.height, 0, share) }
    : target.ball;
  const settled = Math.max(furthest, distance(ball, target.ball)) < SETTLED_METRES;
  return { scene: { ...target, figures, ball }, settled };
}
