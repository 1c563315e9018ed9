import { otherSide, type Side } from '../../../../shared/engine/sides.ts';
import { refuse } from '../../../../shared/languages/refusal.ts';
import type { PLAYING_ENDPOINTS } from '../../../../shared/protocol/api/playing.ts';
import type { Manager } from '../../../../shared/protocol/managers.ts';
import { type ExportDeps, exportMatch } from '../../../matches/export.ts';
import { reportFor } from '../../../matches/lookup.ts';
import { plansOfMatch } from '../../../matches/plans.ts';
import { sideOf } from '../../../matches/rules/fixture.ts';
import type { RunningMatch } from '../../../matches/running/running-match.ts';
import { type ScoutDeps, scoutOpponent } from '../../../matches/scout.ts';
import { forgetMissed } from '../../../matches/storage/missed-matches.ts';
import { updateLobby } from '../../../matchmaking/current-teams.ts';
import type { Rooms } from '../../rooms/rooms.ts';
import { DONE, type Routes } from '../route.ts';
import { type StreamDeps, streamMatch } from '../stream.ts';

export interface PlayingRouteDeps extends StreamDeps, ExportDeps, ScoutDeps {
  rooms: Rooms;
}

async function openAsManager(deps: PlayingRouteDeps, id: string, manager: Manager): Promise<[RunningMatch, Side]> {
  const match = await deps.matches.open(id);
  const side = sideOf(match.fixture, manager);
  if (!side) throw refuse('not-a-manager');
  return [match, side];
}

export function playingRoutes(deps: PlayingRouteDeps): Routes<typeof PLAYING_ENDPOINTS> {
  return {
    'POST /api/matches/:id/commands': async ({ id, manager, address, body }) => {
      const [match, side] = await openAsManager(deps, id, manager);
      await deps.limits.spend('commands', manager.id);
      await match.command(side, body, { address, bySeat: false });
      return DONE;
    },

    'GET /api/matches/:id': ({ id }) => reportFor(deps, id),

    'GET /api/matches/:id/stream': (call) => streamMatch(deps, call),

    'POST /api/matches/:id/seat': async ({ id, manager, tokenHash, address, origin, language }) => {
      const match = await deps.matches.open(id);
      // The page that takes this seat opens on the result.
      if (manager && match.facts().status === 'finished') await forgetMissed(deps.db, manager.id, [id]);
      return deps.rooms.reserve(match, { manager, tokenHash, address, origin, language });
    },

    'GET /api/matches/:id/bench': async ({ id, manager, origin, language }) => {
      const [match, side] = await openAsManager(deps, id, manager);
      await updateLobby(deps.db, match);
      return match.refresh().bench(side, origin, language);
    },

    'GET /api/matches/:id/scout': async ({ id, manager }) => {
      const [match, side] = await openAsManager(deps, id, manager);
      await updateLobby(deps.db, match);
      return scoutOpponent(deps, match.fixture, otherSide(side), manager);
    },

    'GET /api/matches/:id/plans': ({ id, manager }) => plansOfMatch(deps, id, manager),

    'GET /api/matches/:id/replay': ({ id, manager }) => exportMatch(deps, id, manager),

    'DELETE /api/matches/:id': async ({ id, manager }) => {
      const [match] = await openAsManager(deps, id, manager);
      await match.callOff(manager.id);
      return DONE;
    },
  };
}
