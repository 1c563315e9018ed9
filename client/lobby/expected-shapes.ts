import { styleOf } from '../../shared/engine/computer/styles.ts';
import type { ScoutedMatch } from '../../shared/protocol/scout.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import type { Phase } from '../../shared/tactics/role.ts';
import { stationsOf } from '../../shared/tactics/stations.ts';
import type { MatchCard } from '../connection/index.ts';
import type { SeenShapes } from '../tactics/board.ts';

/** A computer club is known for how it starts. A person is expected to start as they did last time. */
export function expectedShapes(
  card: MatchCard,
  index: number,
  recent: readonly ScoutedMatch[] = [],
): SeenShapes | null {
  const club = card.teams[index];
  if (!club || card.levels[index] === null) return recent.at(0) ?? null;
  return openingShapesOf(club);
}

/** How the computer starts a match with this club. */
export function openingShapesOf(club: Identity): SeenShapes {
  const { opening } = styleOf(club);
  const shapeIn = (phase: Phase): SeenShapes[Phase] => ({
    formation: opening[phase].formation,
    stations: stationsOf(phase, opening[phase], opening.levers),
  });
  return { withBall: shapeIn('withBall'), withoutBall: shapeIn('withoutBall') };
}
